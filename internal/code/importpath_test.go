package code

import "testing"

func TestCanonical(t *testing.T) {
	for path, want := range map[string]string{
		"github.com/golang-jwt/jwt/v4":           "github.com/golang-jwt/jwt",
		"go.etcd.io/etcd/client/v3/concurrency":  "go.etcd.io/etcd/client/concurrency",
		"gopkg.in/natefinch/lumberjack.v2":       "gopkg.in/natefinch/lumberjack",
		"example.com/app/vendor/k8s.io/api/a/v1": "k8s.io/api/a/v1",
		"vendor/golang.org/x/net/dns/dnsmessage": "golang.org/x/net/dns/dnsmessage",
		"github.com/aws/aws-sdk-go-v2/aws":       "github.com/aws/aws-sdk-go-v2/aws",
		"example.com/a/v2.x/v2ray/v":             "example.com/a/v2.x/v2ray/v",
		"example.com/myvendor/a":                 "example.com/myvendor/a",
	} {
		if got := Canonical(path); got != want {
			t.Errorf("Canonical(%q) = %q, want %q", path, got, want)
		}
	}
}
