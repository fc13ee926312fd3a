package known

import (
	"slices"
	"strings"
)

var (
	fatals = strings.Fields("Fatal Fatalf Fatalln Fatalw FatalDepth")
	panics = strings.Fields("Panic Panicf Panicln Panicw")
	exits  = slices.Concat(fatals, strings.Fields("Exit Exitf Exitln"))
)

// noReturns lists the functions and methods that never return although no body
// shows it: they are built in, are called through an interface or a hook, or
// belong to the standard library, which some drivers do not analyse.
var noReturns = map[string][]string{
	"os": {"Exit"}, "syscall": {"Exit"}, "runtime": {"Goexit"},
	"log":     slices.Concat(fatals, panics),
	"testing": slices.Concat(fatals, strings.Fields("FailNow Skip Skipf SkipNow")),

	"github.com/golang/glog":     exits,
	"k8s.io/klog":                exits,
	"github.com/sirupsen/logrus": slices.Concat(exits, panics),
	"go.uber.org/zap":            slices.Concat(fatals, panics),
}

// Exits reports whether the functions and methods of that name, in the package
// with that canonical path, never return.
func Exits(path, name string) bool { return slices.Contains(noReturns[path], name) }
