package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
)

func main() {
	record := flag.Bool("record", false, "write compatible changes to the listings")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: apicheck [-record] MODULE_FOLDER")
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *record); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(folder string, record bool) error {
	module, err := loadModule(folder)
	if err != nil {
		return err
	}
	present := listings{}
	var leaks []error
	for _, pkg := range module.public {
		present[pkg.Path()], err = list(pkg)
		leaks = append(leaks, err)
	}
	if err := errors.Join(leaks...); err != nil {
		return err
	}
	recorded, err := module.readListings()
	if err != nil {
		return err
	}
	if err := module.keeps(recorded); err != nil {
		return err
	}
	if !record {
		return unlisted(recorded, present)
	}
	// A listing that did not read back as the same API could never be passed.
	if err := module.keeps(present); err != nil {
		return fmt.Errorf("apicheck cannot write a true listing: %w", err)
	}
	return module.writeListings(present)
}

// keeps fails if code that was written against some listings could break.
func (m *module) keeps(promised listings) error {
	baseline, err := m.packagesOf(promised)
	if err != nil {
		return err
	}
	var breaks []string
	for _, old := range baseline {
		i := slices.IndexFunc(m.public, hasPath(old.Path()))
		if i < 0 {
			breaks = append(breaks, old.Path()+": package removed")
			continue
		}
		for _, change := range apidiff.Changes(old, m.public[i]).Changes {
			if !change.Compatible {
				breaks = append(breaks, old.Name()+": "+change.Message)
			}
		}
	}
	if len(breaks) == 0 {
		return nil
	}
	return fmt.Errorf("the API is frozen, and these changes would break games:\n\t%s", strings.Join(breaks, "\n\t"))
}

// unlisted fails if the listings differ, and shows the lines that are new.
func unlisted(recorded, present listings) error {
	var report strings.Builder
	for _, path := range slices.Sorted(maps.Keys(present)) {
		if recorded[path] == present[path] {
			continue
		}
		fmt.Fprintln(&report, path)
		known := slices.Collect(strings.Lines(recorded[path]))
		for line := range strings.Lines(present[path]) {
			if i := slices.Index(known, line); i >= 0 {
				known = slices.Delete(known, i, i+1)
			} else if strings.TrimSpace(line) != "" {
				report.WriteString("\t+ " + line)
			}
		}
	}
	if report.Len() == 0 {
		return nil
	}
	return fmt.Errorf("%sThis is not in %s. If it is to be kept for ever, run: make api-record", &report, listingFolder)
}
