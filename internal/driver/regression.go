package driver

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/engine"
	"github.com/timeunits/timeunits/internal/driver/finding"
	"github.com/timeunits/timeunits/internal/driver/output"
)

// A regression is a way in which a package is worse with some fixes than without:
// it has a new finding, or it no longer compiles.
type regression struct {
	pkg        string           // the import path
	newFinding *finding.Finding // nil if the package no longer compiles
	newError   string
}

// A rejection is a fix that the trial has left out.
type rejection struct {
	fixed finding.Finding // the finding that has the fix
	cause regression
}

// describe says which fix was left out, and what stopped it.
func (r rejection) describe(here output.Base) string {
	text := "left out the fix at " + here.Position(r.fixed.Start)
	if f := r.cause.newFinding; f != nil {
		return fmt.Sprintf("%s, after which there is a finding at %s, that %s", text, here.Position(f.Start), f.Message)
	}
	return text + ", after which the code does not compile: " + here.ShortenStart(r.cause.newError)
}

// newErrors returns a regression for each package that no longer compiles.
func newErrors(before, after *engine.Result) (regressions []regression) {
	var firstNew string
	for _, text := range after.Errors {
		if !slices.Contains(before.Errors, text) {
			firstNew, _, _ = strings.Cut(text, "\n")
			break
		}
	}
	for _, pkg := range after.Failed {
		if !slices.Contains(before.Failed, pkg) {
			regressions = append(regressions, regression{pkg: pkg, newError: cmp.Or(firstNew, pkg+" has errors")})
		}
	}
	return regressions
}

// A findingGroup is findings that count as alike before and after some fixes. They
// cannot be matched one by one, since a fix moves lines and changes the code that
// messages quote.
type findingGroup struct {
	file, check string
	onlyFixable bool
}

// groupsOf returns the groups that a finding counts in.
func groupsOf(f finding.Finding) []findingGroup {
	groups := []findingGroup{{file: f.Start.Filename, check: f.Check}}
	if f.Fix != nil {
		groups = append(groups, findingGroup{file: f.Start.Filename, check: f.Check, onlyFixable: true})
	}
	return groups
}

// newFindings returns a regression for each finding in a group that has more
// members after some fixes than the fixes should have left. So it is also a
// regression that a finding outlives its fix, or that an old finding gains a fix.
// Findings with a message that was not there before come first.
func newFindings(before, after *engine.Result, fixed []finding.Finding) []regression {
	excess := map[findingGroup]int{}
	for _, f := range slices.Concat(after.Findings, fixed) {
		for _, group := range groupsOf(f) {
			excess[group]++
		}
	}
	oldMessages := map[string]bool{}
	for _, f := range before.Findings {
		oldMessages[f.Message] = true
		for _, group := range groupsOf(f) {
			excess[group]--
		}
	}
	var novel, familiar []regression
	for _, f := range after.Findings {
		if !slices.ContainsFunc(groupsOf(f), func(group findingGroup) bool { return excess[group] > 0 }) {
			continue
		}
		if oldMessages[f.Message] {
			familiar = append(familiar, regression{pkg: f.Package, newFinding: &f})
		} else {
			novel = append(novel, regression{pkg: f.Package, newFinding: &f})
		}
	}
	return append(novel, familiar...)
}
