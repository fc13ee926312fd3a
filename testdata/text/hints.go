package text

import "log/slog"

type placement struct{ podNs, waitMillis int }

func hintedKeyStaysAHint(p placement) {
	slog.Info("placed", "wait_sec", p.podNs)
	slog.Info("placed", "wait_sec", p.waitMillis) // want "p.waitMillis is in milliseconds"
}
