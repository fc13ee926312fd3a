package reach

import "net/http"

var fixture = http.Server{IdleTimeout: 2 * 60 * 60 * 1000} // want "low confidence"
