//go:build unix

// Speed compares the CPU time and peak memory of timeunits with those of the
// floor and of other linters, on any module. Run it in the integration folder:
//
//	go run ./cmd/speed -C DIR [-edit FILE] [-more] [-runs N] [PATTERN...]
//
// The tools take turns, and each figure is the median of the runs. A "first run"
// is measured once: the module is compiled, but no result of any linter is cached.
// FILE is edited and then restored, so give it a scratch copy.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"
)

func main() {
	b := &bench{}
	flag.StringVar(&b.dir, "C", "", "`folder` of the module")
	flag.StringVar(&b.edited, "edit", "", "a Go `file`, relative to the module, for the runs after an edit")
	flag.BoolVar(&b.more, "more", false, "also measure staticcheck and plain go vet, which takes long")
	runs := flag.Int("runs", 5, "take the median of `n` runs")
	flag.Parse()
	if b.dir == "" || *runs < 1 {
		flag.Usage()
		os.Exit(2)
	}
	b.patterns = flag.Args()
	if len(b.patterns) == 0 {
		b.patterns = []string{"./..."}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := b.compare(ctx, *runs)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "speed:", err)
		os.Exit(1)
	}
}

func (b *bench) compare(ctx context.Context, runs int) (err error) {
	b.scratch, err = os.MkdirTemp("", "speed")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if b.edited != "" {
		b.original, err = os.ReadFile(filepath.Join(b.dir, b.edited))
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, b.rewrite("")) }()
	}
	rows := b.rows()
	if err := b.warm(ctx); err != nil {
		return err
	}
	if err := b.build(ctx); err != nil {
		return err
	}
	for run := range runs {
		for _, r := range rows {
			if r.once && run > 0 {
				continue
			}
			if err := b.measure(ctx, r); err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
			fmt.Fprintf(os.Stderr, "run %d of %d: %s: %.2f s, %.0f MB\n", run+1, runs, r.name, r.cpu[run], r.peak[run])
		}
	}
	return writeTable(os.Stdout, rows)
}

func writeTable(out io.Writer, rows []*row) error {
	lines := []string{"run\tCPU s\tpeak MB\tCPU ratio\tmemory ratio\tto\n"}
	for _, r := range rows {
		cpu, peak, ratios := median(r.cpu), median(r.peak), "\t\t"
		if r.base != nil {
			ratios = fmt.Sprintf("%.2f\t%.2f\t%s", cpu/median(r.base.cpu), peak/median(r.base.peak), r.base.name)
		}
		lines = append(lines, fmt.Sprintf("%s\t%.2f\t%.0f\t%s\n", r.name, cpu, peak, ratios))
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, strings.Join(lines, ""))
	return errors.Join(err, table.Flush())
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
