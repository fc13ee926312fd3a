package known

// stores lists the clients of databases, caches and message queues.
var stores = map[string]Package{
	"go.etcd.io/etcd/client": {
		"Lease.Grant.ttl": spanSeconds, "LeaseGrantResponse.TTL": spanSeconds,
		"LeaseKeepAliveResponse.TTL":  spanSeconds,
		"LeaseTimeToLiveResponse.TTL": spanSeconds, "LeaseTimeToLiveResponse.GrantedTTL": spanSeconds,
	},
	"go.etcd.io/etcd/client/concurrency": {"WithTTL.ttl": spanSeconds},

	// A step that is added to a DateTime must have its type, so its kind is left open.
	"go.mongodb.org/mongo-driver/bson": {"DateTime": millis, "Timestamp.T": unixSeconds},
	"github.com/gocql/gocql": {
		"Query.WithTimestamp.timestamp": unixMicros, "Batch.WithTimestamp.timestamp": unixMicros,
	},
	"github.com/dgraph-io/badger": {"Item.ExpiresAt.return": unixSeconds},

	// Memcached reads up to 30 days as a length of time, and more as a Unix time.
	"github.com/bradfitz/gomemcache/memcache": {
		"Item.Expiration": seconds, "Client.Touch.seconds": seconds, "Client.GetAndTouch.expiration": seconds,
	},
	"github.com/coocood/freecache": {"Cache.GetWithExpiration.expireAt": unixSeconds},

	"github.com/hashicorp/vault/api": {
		"Secret.LeaseDuration": spanSeconds, "SecretAuth.LeaseDuration": spanSeconds,
		"MountConfigOutput.DefaultLeaseTTL": spanSeconds, "MountConfigOutput.MaxLeaseTTL": spanSeconds,
		"Sys.Renew.increment": spanSeconds, "Sys.RenewWithContext.increment": spanSeconds,
		"TokenAuth.Renew.increment": spanSeconds, "TokenAuth.RenewWithContext.increment": spanSeconds,
		"TokenAuth.RenewSelf.increment": spanSeconds, "TokenAuth.RenewSelfWithContext.increment": spanSeconds,
	},

	"github.com/IBM/sarama": {
		"Client.GetOffset.time": unixMillis, "FetchRequest.MaxWaitTime": spanMillis,
		"ProduceRequest.Timeout":          spanMillis,
		"JoinGroupRequest.SessionTimeout": spanMillis, "JoinGroupRequest.RebalanceTimeout": spanMillis,
	},
	"github.com/segmentio/kafka-go":  {"OffsetRequest.Timestamp": unixMillis}, // It may be a negative marker.
	"github.com/rabbitmq/amqp091-go": {"Publishing.Expiration": spanMillis},   // It is a string that spells the number.
	"github.com/eclipse/paho.mqtt.golang": {
		"Client.Disconnect.quiesce": spanMillis, "ClientOptions.KeepAlive": spanSeconds,
	},
	"github.com/eclipse/paho.golang/paho": {"Connect.KeepAlive": spanSeconds},
}
