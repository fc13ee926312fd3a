// Package deps pins the libraries whose declarations the tables are checked against.
package deps

import (
	_ "github.com/golang-jwt/jwt/v4"
	_ "github.com/prometheus/common/model"
	_ "github.com/prometheus/procfs"
	_ "golang.org/x/net/dns/dnsmessage"
	_ "golang.org/x/oauth2"
	_ "golang.org/x/oauth2/jws"
	_ "golang.org/x/sys/unix"
	_ "golang.org/x/time/rate"
	_ "google.golang.org/protobuf/types/known/durationpb"
	_ "google.golang.org/protobuf/types/known/timestamppb"
	_ "k8s.io/api/autoscaling/v2"
	_ "k8s.io/apimachinery/pkg/api/errors"
	_ "k8s.io/client-go/applyconfigurations/admissionregistration/v1"
	_ "k8s.io/client-go/applyconfigurations/autoscaling/v2"
	_ "k8s.io/client-go/applyconfigurations/storage/v1"
)
