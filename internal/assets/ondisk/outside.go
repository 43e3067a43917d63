package ondisk

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// Confined is the files on disk beside an effect, where one outside the effect's project seems not to
// exist unless the user has allowed it.
type Confined struct {
	Files *assets.Set

	project project.Project
	consent project.Consent
	mu      sync.Mutex
	// withheld has the files that were refused and do exist.
	withheld map[string]bool
}

// Confine gives the files of the project that dir is in, and those that consent allows.
func Confine(dir string, consent project.Consent) *Confined {
	c := &Confined{project: project.Of(dir), consent: consent, withheld: map[string]bool{}}
	c.Files = assets.Filtered(dir, c.check)
	return c
}

func (c *Confined) check(name, path string) error {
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

// Withheld lists, in order, the files that were asked for and hidden.
func (c *Confined) Withheld() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Sorted(maps.Keys(c.withheld))
}

// Partition gives the paths, with links resolved, of the named files that the effect may copy and of
// those that need consent first, with their buffers. Files that are missing, or inside a bundle, are in neither.
func Partition(set *assets.Set, names []string, consent project.Consent) (allowed, outside []string) {
	files, dir := set.Root()
	if files != nil {
		return nil, nil
	}
	var within project.Project
	if set.BesideEffect() {
		within = project.Of(dir)
	}
	seen := map[string]bool{}
	for _, name := range set.WithBuffers(names) {
		path := project.Resolve(set.DiskPath(name))
		if _, exists := set.Stat(name); !exists || seen[path] {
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
