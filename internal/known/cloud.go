package known

// cloud lists the SDKs of cloud providers and other hosted services.
var cloud = map[string]Package{
	"github.com/aws/aws-sdk-go-v2/service/sqs": {
		"ReceiveMessageInput.VisibilityTimeout":          spanSeconds,
		"ChangeMessageVisibilityInput.VisibilityTimeout": spanSeconds,
	},
	"github.com/aws/aws-sdk-go-v2/service/sqs/types": {
		"ChangeMessageVisibilityBatchRequestEntry.VisibilityTimeout": spanSeconds,
	},
	"github.com/aws/aws-sdk-go-v2/service/cloudwatch/types": {"MetricStat.Period": spanSeconds},
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs": {
		"FilterLogEventsInput.StartTime": unixMillis, "FilterLogEventsInput.EndTime": unixMillis,
		"GetLogEventsInput.StartTime": unixMillis, "GetLogEventsInput.EndTime": unixMillis,
		"StartQueryInput.StartTime": unixSeconds, "StartQueryInput.EndTime": unixSeconds,
	},
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs/types": {"InputLogEvent.Timestamp": unixMillis},
	"github.com/aws/aws-sdk-go-v2/service/route53/types":        {"ResourceRecordSet.TTL": spanSeconds},
	"github.com/aws/aws-sdk-go-v2/service/iam":                  {"CreateRoleInput.MaxSessionDuration": spanSeconds},
	"github.com/aws/aws-lambda-go/events": {
		"APIGatewayProxyRequestContext.RequestTimeEpoch":          unixMillis,
		"APIGatewayV2HTTPRequestContext.TimeEpoch":                unixMillis,
		"APIGatewayWebsocketProxyRequestContext.RequestTimeEpoch": unixMillis,
		"APIGatewayWebsocketProxyRequestContext.ConnectedAt":      unixMillis,
		"LambdaFunctionURLRequestContext.TimeEpoch":               unixMillis,
		"CloudwatchLogsLogEvent.Timestamp":                        unixMillis,
	},

	"google.golang.org/api/storage/v1": {
		"BucketRetentionPolicy.RetentionPeriod": spanSeconds, "BucketLifecycleRuleCondition.Age": days,
	},

	"github.com/stripe/stripe-go": {
		"SubscriptionParams.TrialEnd": unixSeconds, "SubscriptionParams.CancelAt": unixSeconds,
		"SubscriptionParams.BillingCycleAnchor":          unixSeconds,
		"CheckoutSessionSubscriptionDataParams.TrialEnd": unixSeconds,
		"SubscriptionCreateParams.TrialEnd":              unixSeconds, "SubscriptionUpdateParams.TrialEnd": unixSeconds,
		"InvoiceParams.DueDate": unixSeconds, "CouponParams.RedeemBy": unixSeconds,
		"PromotionCodeParams.ExpiresAt": unixSeconds,
		"Subscription.TrialEnd":         unixSeconds, "Subscription.CancelAt": unixSeconds,
		"Subscription.CanceledAt": unixSeconds,
		// Version 82 moved the billing period from the subscription to its items.
		"Subscription.CurrentPeriodStart": unixSeconds, "Subscription.CurrentPeriodEnd": unixSeconds,
		"SubscriptionItem.CurrentPeriodStart": unixSeconds, "SubscriptionItem.CurrentPeriodEnd": unixSeconds,
	},
}
