package document

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A grant is a file outside an effect's project that the user has allowed it to use. Grants are kept
// with the user's settings, where no effect can bring its own.
type grant struct {
	Effect string `json:"effect"`
	File   string `json:"file"`
}

const (
	grantsKey = "files.allowed"
	// mostGrants keeps the settings file small. The oldest are forgotten, and so asked about again.
	mostGrants = 1000
)

// rememberGrants keeps, for later runs, that the effect in a file may use other files.
func rememberGrants(effectPath string, files []string) {
	if effectPath == "" || len(files) == 0 {
		return
	}
	settings.Amend(grantsKey, func(grants []grant) []grant {
		grants = slices.DeleteFunc(grants, func(g grant) bool { return g.Effect == effectPath && slices.Contains(files, g.File) })
		for _, file := range files {
			grants = append(grants, grant{effectPath, file})
		}
		return grants[max(len(grants)-mostGrants, 0):]
	})
}

func recallGrants(effectPath string) (files []string) {
	for _, g := range settings.Recall[[]grant](grantsKey, nil) {
		if g.Effect == effectPath {
			files = append(files, g.File)
		}
	}
	return files
}

// Consent gives the files outside its project that the user has allowed the effect to read and write.
func (d *Document) Consent() project.Consent { return d.consent() }

func (s storage) consent() project.Consent { return s.allowed.With(recallGrants(s.keptIn())...) }

// keptIn gives the file that the effect came from or was last saved to, or "".
func (s storage) keptIn() string { return cmp.Or(s.path, s.bundle) }

// Allow notes that the user has picked some files for the effect, or agreed to them.
func (d *Document) Allow(files ...string) {
	var within project.Project
	if d.path != "" {
		within = project.Of(filepath.Dir(d.path))
	}
	var outside []string
	for _, file := range files {
		if !within.Contains(file) {
			outside = append(outside, project.Resolve(file))
		}
	}
	d.allowed = d.allowed.With(outside...)
	rememberGrants(d.keptIn(), outside)
}

// AllowedFiles gives those of the effect's textures and meshes that it may copy unasked. They stay
// allowed when the user takes its emitters to another project.
func (d *Document) AllowedFiles() []string { return d.allowedFiles(d.current) }

func (s storage) allowedFiles(fx *effect.Effect) []string {
	allowed, _ := ondisk.Partition(s.assets, assets.WithLinked(fx), s.consent())
	return allowed
}
