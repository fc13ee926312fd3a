package known

import "strings"

// An Alias says that the packages at one import path are, or once were, those
// that the tables list under another. Both paths are canonical. A * at the end
// of From matches any rest of a path, which then replaces the * in To.
type Alias struct{ From, To string }

// Aliases lists the former paths and the forks of libraries. A row whose member
// is not declared at such a path does not apply there, so an alias needs only
// that the members that both have mean the same.
var Aliases = []Alias{
	{"github.com/docker/docker/*", "github.com/moby/moby/*"},
	{"github.com/Shopify/sarama", "github.com/IBM/sarama"},
	{"github.com/streadway/amqp", "github.com/rabbitmq/amqp091-go"},
	{"github.com/dgrijalva/jwt-go", "github.com/golang-jwt/jwt"},
	{"gopkg.in/square/go-jose/*", "github.com/go-jose/go-jose/*"},
	{"github.com/grafana/gomemcache/*", "github.com/bradfitz/gomemcache/*"},
	{"github.com/natefinch/lumberjack", "gopkg.in/natefinch/lumberjack"},
	{"go.mongodb.org/mongo-driver/bson/primitive", "go.mongodb.org/mongo-driver/bson"},

	// The client of etcd up to 3.3, and that of 3.4.
	{"github.com/coreos/etcd/clientv3*", "go.etcd.io/etcd/client*"},
	{"go.etcd.io/etcd/clientv3*", "go.etcd.io/etcd/client*"},

	// The second SDK split the package of each service in two.
	{"github.com/aws/aws-sdk-go/service/*", "github.com/aws/aws-sdk-go-v2/service/*"},
	{"github.com/aws/aws-sdk-go/service/*", "github.com/aws/aws-sdk-go-v2/service/*/types"},
}

// Apply returns the path under which the tables list a package, if a matches it.
func (a Alias) Apply(path string) (listed string, ok bool) {
	prefix, hasWildcard := strings.CutSuffix(a.From, "*")
	rest, hasPrefix := strings.CutPrefix(path, prefix)
	if !hasPrefix || rest != "" && !hasWildcard {
		return "", false
	}
	return strings.Replace(a.To, "*", rest, 1), true
}

// ListedAs returns each path under which the tables may list a package, given
// its canonical path.
func ListedAs(path string) []string {
	paths := []string{path}
	for _, a := range Aliases {
		if listed, ok := a.Apply(path); ok {
			paths = append(paths, listed)
		}
	}
	return paths
}
