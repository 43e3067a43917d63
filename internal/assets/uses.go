package assets

import (
	"fmt"
	"iter"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Use is a setting that names a file.
type Use struct {
	Name   string
	IsMesh bool
	// Emitter is the index of the emitter that has the setting, or −1 for an export's palette.
	Emitter int

	setting string
}

// Key gives the setting's path in the effect.
func (u Use) Key() string {
	if u.IsPalette() {
		return u.setting
	}
	return fmt.Sprintf("emitters[%d].%s", u.Emitter, u.setting)
}

// IsPalette reports whether the file is an export's palette, which playing the effect does not need.
func (u Use) IsPalette() bool { return u.Emitter < 0 }

func (u Use) namesFile() bool {
	return u.Name != "" && !strings.HasPrefix(u.Name, effect.BuiltinPrefix)
}

// Uses gives each setting of fx that names a file, whether or not it has any effect. It runs at every
// edit, and reflection would double its cost, so the settings are listed by hand. A test holds the list
// to the declarations.
func Uses(fx *effect.Effect) iter.Seq[Use] {
	return func(yield func(Use) bool) {
		for i := range fx.Emitters {
			e := &fx.Emitters[i]
			for _, use := range [...]Use{
				{string(e.Shape.Texture), false, i, "shape.texture"},
				{string(e.Shape.Mesh), true, i, "shape.mesh"},
				{string(e.Texture), false, i, "texture"},
				{string(e.Render.BandTexture), false, i, "render.bandTexture"},
				{string(e.Render.Mesh), true, i, "render.mesh"},
			} {
				if use.namesFile() && !yield(use) {
					return
				}
			}
			for key, texture := range e.Material.Textures() {
				if use := (Use{string(texture), false, i, key}); use.namesFile() && !yield(use) {
					return
				}
			}
		}
		for i := range fx.Exports {
			if name := fx.Exports[i].Palette; name != "" && !yield(Use{string(name), false, -1, fmt.Sprintf("exports[%d].palette", i)}) {
				return
			}
		}
	}
}

// Names lists the files that fx names, each once, in the order of their first use.
func Names(fx *effect.Effect) (names []string) {
	seen := map[string]bool{}
	for use := range Uses(fx) {
		if !seen[use.Name] {
			seen[use.Name] = true
			names = append(names, use.Name)
		}
	}
	return names
}

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\.|$)`)

// PlainStem gives a path's last name, less its ending, in a form that is an ordinary, visible file's on
// every system.
func PlainStem(name string) string {
	const longest = 100
	name = path.Base(strings.ReplaceAll(name, `\`, "/"))
	stem := strings.Trim(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`<>:"/|?*`, r) {
			return '-'
		}
		return r
	}, strings.ToValidUTF8(strings.TrimSuffix(name, path.Ext(name)), "-")), ". ")
	if stem == "" || len(stem) > longest || windowsDevice.MatchString(stem) {
		return "texture"
	}
	return stem
}

// WithLinked is [Names] with the effects that fx links to or extends: every file that a bundle takes from.
func WithLinked(fx *effect.Effect) []string { return append(Names(fx), fx.LinkedFiles()...) }

// DrawnNames lists the files that an effect's enabled emitters name, and the effects that it links to or extends.
func DrawnNames(fx *effect.Effect) (names []string) {
	for use := range Uses(fx) {
		if !use.IsPalette() && fx.IsEnabled(use.Emitter) {
			names = append(names, use.Name)
		}
	}
	return append(names, fx.LinkedFiles()...)
}
