package text

import "log/slog"

type placement struct{ podNs, waitMillis int }

func hintedKeyStaysAHint(p placement) {
	slog.Info("placed", "wait_sec", p.podNs)      // want "low confidence.*text-unit"
	slog.Info("placed", "hold_sec", p.waitMillis) // want `p\.waitMillis is in milliseconds, but the text "hold_sec" takes seconds.*low confidence`
}
