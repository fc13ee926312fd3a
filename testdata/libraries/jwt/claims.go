// Package jwt fills and reads the claims of a token.
package jwt

import (
	"time"

	"github.com/golang-jwt/jwt/v5"
)

func claims(now time.Time, parsed jwt.MapClaims) {
	_ = jwt.MapClaims{"exp": now.UnixMilli(), "iat": now.Unix()} // want "high text-unit:.* milliseconds.* seconds"
	_ = time.UnixMilli(int64(parsed["nbf"].(float64)))           // want "high text-unit:.* seconds.* milliseconds"
}
