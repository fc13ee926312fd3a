package known

// cloud lists the SDKs of cloud providers.
var cloud = map[string]Package{
	"github.com/aws/aws-sdk-go-v2/service/sqs": {
		"ReceiveMessageInput.VisibilityTimeout": spanSeconds, "ChangeMessageVisibilityInput.VisibilityTimeout": spanSeconds,
	},
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs": {
		"FilterLogEventsInput.StartTime": unixMillis, "FilterLogEventsInput.EndTime": unixMillis,
		"GetLogEventsInput.StartTime": unixMillis, "GetLogEventsInput.EndTime": unixMillis,
		"StartQueryInput.StartTime": unixSeconds, "StartQueryInput.EndTime": unixSeconds,
	},
	"github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs/types": {"InputLogEvent.Timestamp": unixMillis},
	"github.com/aws/aws-sdk-go-v2/service/route53/types":        {"ResourceRecordSet.TTL": spanSeconds},
	"github.com/aws/aws-sdk-go-v2/service/iam":                  {"CreateRoleInput.MaxSessionDuration": spanSeconds},
	"github.com/aws/aws-lambda-go/events": {
		"APIGatewayProxyRequestContext.RequestTimeEpoch": unixMillis,
		"APIGatewayV2HTTPRequestContext.TimeEpoch":       unixMillis,
		"CloudwatchLogsLogEvent.Timestamp":               unixMillis,
	},

	"google.golang.org/api/storage/v1": {
		"BucketRetentionPolicy.RetentionPeriod": spanSeconds, "BucketLifecycleRuleCondition.Age": days,
	},
}
