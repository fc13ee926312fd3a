package target

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// Downloaded reports whether the package is a copy of somebody else's, in the
// module cache or a vendor folder.
func (p *Package) Downloaded() bool {
	m := p.Module
	if m != nil && m.Replace != nil {
		m = m.Replace
	}
	isInModuleCache := m != nil && m.Version != ""
	return isInModuleCache || strings.HasSuffix(filepath.ToSlash(p.Dir), "/vendor/"+p.ImportPath)
}

// MayEdit reports whether a fix may change a file of the package: only if that is
// the user's own code. The file or a folder above it may be a symbolic link, so
// what counts is where it really lies. That must be in the package's module, or
// without one in its folder, and not in vendor.
func (p *Package) MayEdit(file string) bool {
	if p.Downloaded() {
		return false
	}
	root, err := filepath.EvalSymlinks(cmp.Or(gotool.ModuleRoot(p.Dir), p.Dir))
	if err != nil {
		return false
	}
	target, err := filepath.EvalSymlinks(file)
	if err != nil {
		return false
	}
	_, isBelowRoot := gotool.Inside(root, target)
	_, isVendored := gotool.Inside(filepath.Join(root, "vendor"), target)
	isInNestedModule := gotool.ModuleRoot(filepath.Dir(target)) != gotool.ModuleRoot(root)
	return isBelowRoot && !isVendored && !isInNestedModule
}
