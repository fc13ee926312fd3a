package worker

import "testing"

func TestOnlyTheFaultyVetGetsTheWorkaround(t *testing.T) {
	dependency := vetConfig{ID: "m/lib", Dir: t.TempDir(), VetxOnly: true}
	for inUse, want := range map[string]bool{
		"go1.25.5": false, "go1.26.0": true, "go1.26.8": true, "go1.26.8 X:jsonv2": true,
		"go1.26.9": false, "go1.26.12": false, "go1.27.3": false, "": false,
	} {
		t.Setenv("GOVERSION", inUse)
		if dependency.mayBeReplayed() != want {
			t.Errorf("under %q, want %t", inUse, want)
		}
	}
}
