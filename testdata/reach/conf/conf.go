// Package conf declares numbers, and says nothing of their units.
package conf

type Options struct{ Grace, Notice, Budget, Slack int64 }

type Client interface{ Lease(ttl *int) }

func Nap(n int) {}
