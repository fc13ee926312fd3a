// Package yaml decodes Durations: version 2 takes a number, and version 3 only a text such as "30s".
package yaml

import (
	"time"

	yaml2 "go.yaml.in/yaml/v2"
	yaml3 "go.yaml.in/yaml/v3"
)

type lenient struct {
	Pause time.Duration `yaml:"pause_seconds"`
}

func pause(data []byte) {
	var c lenient
	_ = yaml2.Unmarshal(data, &c)
	time.Sleep(c.Pause) // want "high text-unit:.* seconds"
}

type strict struct {
	Rest time.Duration `yaml:"rest"`
}

func rest(data []byte) {
	var c strict
	_ = yaml3.Unmarshal(data, &c)
	time.Sleep(c.Rest * time.Second) // want "high double-scaling"
}
