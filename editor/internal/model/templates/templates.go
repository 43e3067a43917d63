package templates

import (
	"embed"
	"fmt"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

//go:embed yaml
var files embed.FS

// names are in the order of the menu.
var names = []string{
	"fountain", "burst", "flash", "fireball", "smoke", "puff", "sparks", "ring", "trail", "ribbon", "beam", "blade", "slash", "motes", "mesh",
	"shell", "shock-wave", "heat-haze",
}

// A Template is a ready-made emitter.
type Template struct {
	Label, Help string
	// Text is its YAML.
	Text string
}

// For returns the templates as they suit fx.
func For(fx *effect.Effect) []Template {
	repeats := fx.Loop && fx.Duration > 1 // A shorter loop repeats a burst often enough by itself.
	kinds := map[string]bool{fmt.Sprintf("%dD", fx.Dimensions): true, "loop": repeats, "once": !repeats}
	all := make([]Template, len(names))
	for i, name := range names {
		data, _ := files.ReadFile("yaml/" + name + ".yaml") // A test adds every one.
		help, body, _ := strings.Cut(string(data), "\n")
		name = strings.ReplaceAll(name, "-", " ")
		body = strings.ReplaceAll(body, "DURATION", strconv.FormatFloat(fx.Duration, 'f', -1, 64))
		text := "name: " + name + "\n"
		for line := range strings.Lines(body) {
			if _, kind, only := strings.Cut(line, " # "); !only || kinds[strings.TrimSpace(kind)] {
				text += line
			}
		}
		all[i] = Template{Label: strings.ToUpper(name[:1]) + name[1:], Help: strings.Trim(help, "# \r"), Text: text}
	}
	return all
}
