package known

import (
	"go/token"
	"go/types"
	"slices"
	"testing"
)

func TestLookup(t *testing.T) {
	for _, test := range []struct {
		path, member string
		want         bool
	}{
		{"github.com/IBM/sarama", "Client.GetOffset.time", true},
		{"github.com/Shopify/sarama", "Client.GetOffset.time", true},
		{"example.com/app/vendor/github.com/Shopify/sarama", "Client.GetOffset.time", true},
		{"github.com/Shopify/sarama/mocks", "Client.GetOffset.time", false},
		{"github.com/Shopify/sarama-tools", "Client.GetOffset.time", false},
		{"github.com/docker/docker/api/types/container", "Summary.Created", true},
		{"github.com/docker/docker/api/types/volume", "Summary.Created", false},
		{"go.etcd.io/etcd/clientv3", "Lease.Grant.ttl", true},
		{"go.etcd.io/etcd/clientv3/concurrency", "WithTTL.ttl", true},
		{"gopkg.in/square/go-jose.v2/jwt", "NumericDate", true},
		{"github.com/aws/aws-sdk-go/service/cloudwatchlogs", "StartQueryInput.StartTime", true},
		{"github.com/aws/aws-sdk-go/service/cloudwatchlogs", "InputLogEvent.Timestamp", true},
	} {
		hasMember := func(members Package) bool { return members[test.member].Unit.Known() }
		got := slices.ContainsFunc(Lookup(test.path), hasMember)
		if got != test.want {
			t.Errorf("Lookup(%q) has %s: %t, want %t", test.path, test.member, got, test.want)
		}
	}
}

func TestParameterByPosition(t *testing.T) {
	first := types.NewParam(token.NoPos, nil, "", types.Typ[types.String])
	second := types.NewParam(token.NoPos, nil, "", types.Typ[types.Int64])
	sig := types.NewSignatureType(nil, nil, nil, types.NewTuple(first, second), nil, false)
	for name, want := range map[string]*types.Var{"#0": first, "#1": second, "#2": nil, "#": nil} {
		if got := Parameter(sig, name); got != want {
			t.Errorf("Parameter(%q) = %v, want %v", name, got, want)
		}
	}
}
