package assets

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// Unsaved gives the files on disk for an effect that has no file of its own, and so no project.
func Unsaved(dir string) *Set {
	s := Disk(dir)
	s.unsaved = true
	return s
}

// Confined is [Disk], but a file outside the project of dir seems not to exist unless consent allows it.
func Confined(dir string, consent project.Consent) *Set {
	s := Disk(dir)
	s.confinement = &confinement{project: s.Project(), consent: consent, withheld: map[string]bool{}}
	return s
}

type confinement struct {
	project project.Project
	consent project.Consent
	// withheld has the files that were asked for and do exist. It is under its own lock.
	mu       sync.Mutex
	withheld map[string]bool
}

func (c *confinement) check(name, path string) error {
	if c == nil {
		return nil
	}
	path = project.Resolve(path)
	if c.consent.Allows(path) || c.project.Contains(path) {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.withheld[path] = true
	}
	return fmt.Errorf("%q lies outside the project", name)
}

// Withheld lists, in order, the files that a [Confined] set was asked for and hid.
func (s *Set) Withheld() []string {
	s.confinement.mu.Lock()
	defer s.confinement.mu.Unlock()
	return slices.Sorted(maps.Keys(s.confinement.withheld))
}

// Project gives the project that the files belong to: the zero one, unless they lie beside a file on disk.
func (s *Set) Project() project.Project {
	if s.files != nil || s.unsaved {
		return project.Project{}
	}
	return project.Of(s.dir)
}

// Partition gives the paths, with links resolved, of the named files that the effect may copy and of
// those that need consent first. Files that are missing, or inside a bundle, are in neither.
func (s *Set) Partition(names []string, consent project.Consent) (allowed, outside []string) {
	if s.files != nil {
		return nil, nil
	}
	within := s.Project()
	seen := map[string]bool{}
	for _, name := range names {
		path := project.Resolve(s.onDisk(name))
		if _, exists := s.Stat(name); !exists || seen[path] {
			continue
		}
		seen[path] = true
		if consent.Allows(path) || within.Contains(path) {
			allowed = append(allowed, path)
		} else {
			outside = append(outside, path)
		}
	}
	return allowed, outside
}
