package worker

import (
	"errors"
	"fmt"
	"go/build"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/timeunits/timeunits/internal/driver/gotool"
)

// analyzeForVet is the worker of the cached engine. It prints the record of the one package
// that go vet describes in a file, and writes that package's facts for its importers.
//
// It stands in for unitchecker, which spends most of its time on writing out all the types
// that each package can reach, and so cannot pass over any package. Here the types come from
// the compiler, which go vet has run anyway. So the standard library is not even parsed.
func analyzeForVet(r *recorder, configFile string) (err error) {
	var config unitchecker.Config
	if err := gotool.ReadJSON(configFile, &config); err != nil {
		return err
	}
	if canSkip(&config, r.unitNames) {
		return os.WriteFile(config.VetxOutput, nil, 0o600)
	}
	tuneCollector()
	fset := token.NewFileSet()
	pass, errs := sourceForVet(&config, r.overlay, fset).typeCheck(fset, r.overlay)
	if len(errs) > 0 {
		for _, e := range errs {
			fmt.Fprintln(os.Stderr, e)
		}
		return errSkipped
	}
	facts, err := readFacts(r.analyzer, pass.Pkg, config.PackageVetx)
	if err != nil {
		return err
	}
	facts.store.connect(pass)

	// From Go 1.26 on, go vet takes the output from a file, which it caches.
	if config.Stdout != "" {
		file, createErr := os.Create(config.Stdout)
		if createErr != nil {
			return createErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		r.out = file
	}
	r.dir = config.Dir
	if err := r.record(pass); err != nil {
		return err
	}
	return facts.write(config.VetxOutput)
}

// canSkip reports whether a package gets neither facts nor a record. If the user names such
// a package, the front end misses its record and gives it to the uncached engine.
func canSkip(config *unitchecker.Config, unitNames []string) bool {
	// A go command that compiles nothing for vet leaves no types to import.
	if len(config.PackageVetx) > 0 && len(config.PackageFile) == 0 {
		return true
	}
	// The standard library exports no facts, but its record tells whether a -unit name exists.
	pointsHere := func(name string) bool { return strings.HasPrefix(name, config.ImportPath+".") }
	isStandardDependency := config.VetxOnly && isStandard(config.ImportPath, config.ModulePath)
	return isStandardDependency && !slices.ContainsFunc(unitNames, pointsHere)
}

func sourceForVet(config *unitchecker.Config, overlay gotool.Overlay, fset *token.FileSet) *source {
	// Under an overlay, go vet names the files that are read in place of the package's own.
	// It caches the record by their contents, so their names must leave no trace in it.
	originals := func(files []string) (names []string) {
		for _, file := range files {
			names = append(names, overlay.Original(file, config.Dir))
		}
		return names
	}
	compiled := importer.ForCompiler(fset, config.Compiler, func(path string) (io.ReadCloser, error) {
		return os.Open(config.PackageFile[path])
	})
	s := &source{
		path:     config.ImportPath,
		files:    originals(config.GoFiles),
		excluded: originals(config.IgnoredFiles),
		module:   analysis.Module{Path: config.ModulePath, Version: config.ModuleVersion, GoVersion: config.GoVersion},
		version:  config.GoVersion,
		sizes:    types.SizesFor(config.Compiler, build.Default.GOARCH),
		importer: importerFunc(func(path string) (*types.Package, error) {
			return compiled.Import(config.ImportMap[path])
		}),
	}
	// The main module and those of its workspace have no version.
	if config.VetxOnly && config.ModuleVersion != "" {
		s.detail = withoutLongGenerated
	}
	return s
}
