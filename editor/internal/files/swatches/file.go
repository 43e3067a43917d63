package swatches

import (
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/palette"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
)

const (
	fileName = "swatches.gpl"
	header   = "GIMP Palette\n"
)

// A file is the text of a project's swatches. It is edited by the line, so that names and comments stay.
type file struct {
	path, text string
	colors     []color.NRGBA
}

// read gives a new, empty palette if the project has none.
func read(within project.Project) (file, error) {
	f := file{path: filepath.Join(within.Root(), fileName), text: header + "Name: Swatches\n#\n"}
	info, err := os.Stat(f.path)
	switch {
	case !within.Contains(f.path):
		return f, fmt.Errorf("%s is a link that leads out of the project", f.path)
	case errors.Is(err, fs.ErrNotExist):
		return f, nil
	case err != nil:
		return f, err
	case !info.Mode().IsRegular() || info.Size() > limits.PaletteTextBytes:
		return f, fmt.Errorf("%s must be an ordinary file of at most %d MB", f.path, limits.PaletteTextBytes>>20)
	}
	data, err := os.ReadFile(f.path)
	text := string(utf8text.Decode(data))
	if err != nil || strings.TrimSpace(text) == "" {
		return f, err
	}
	if !hasHeader.MatchString(text) {
		return f, fmt.Errorf("%s must start with the line %q", f.path, strings.TrimSpace(header))
	}
	return f.withText(text)
}

func (f file) withText(text string) (file, error) {
	colors, err := palette.Read([]byte(text))
	if err != nil && !errors.Is(err, palette.ErrEmpty) {
		return f, fmt.Errorf("%s: %w", f.path, err)
	}
	return file{f.path, text, colors}, nil
}

var (
	hasHeader = regexp.MustCompile(`(?i)^\s*GIMP Palette`)
	// withAlpha is how Aseprite says that each colour has a fourth number.
	withAlpha = regexp.MustCompile(`(?i)[\r\n]\s*Channels:\s*RGBA`)
	lineEnd   = regexp.MustCompile(`\r\n|\r|\n`)
	line      = regexp.MustCompile(`[^\r\n]+(\r\n|\r|\n)?`)
)

func (f file) with(c color.NRGBA) (file, error) {
	if slices.Contains(f.colors, c) {
		return f, nil
	}
	text, end := f.text, lineEnd.FindString(f.text+"\n")
	if !strings.HasSuffix(text, "\n") && !strings.HasSuffix(text, "\r") {
		text += end
	}
	text += fmt.Sprintf("%3d %3d %3d", c.R, c.G, c.B)
	if withAlpha.MatchString(f.text) {
		text += " 255"
	}
	added, err := f.withText(text + "\t" + strings.TrimPrefix(hexcolor.Format(c), "#") + end)
	if err != nil {
		return f, fmt.Errorf("with one more, %w", err)
	}
	return added, nil
}

func (f file) without(c color.NRGBA) (file, error) {
	return f.withText(line.ReplaceAllStringFunc(f.text, func(text string) string {
		// A line that is no colour gives none, and stays.
		if own, _ := palette.Read([]byte(header + text)); slices.Contains(own, c) {
			return ""
		}
		return text
	}))
}

// change edits the file as it now is. It writes nothing if that changes nothing.
func change(within project.Project, edit func(file) (file, error)) ([]color.NRGBA, error) {
	before, err := read(within)
	if err != nil {
		return nil, err
	}
	after, err := edit(before)
	if err == nil && after.text != before.text {
		err = safefile.Write(after.path, []byte(after.text))
	}
	return after.colors, err
}
