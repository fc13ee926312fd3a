//go:build unix

package patch

import (
	"os"
	"syscall"
)

// keepOwner gives a new file the owner of the old one. That matters to root, as
// in a container that fixes a user's checkout; others are not allowed to.
func keepOwner(file *os.File, old os.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(stat.Uid), int(stat.Gid))
	}
}
