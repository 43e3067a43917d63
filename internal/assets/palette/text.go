package palette

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"
	"unicode"

	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
)

// A lineReader gives the colours of one trimmed line that is not blank.
type lineReader func(line string) ([]color.NRGBA, error)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (l *colorList) readText(text string) error {
	var read lineReader
	number := 0
	for line := range strings.Lines(lineEnds.Replace(text)) {
		number++
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		if read == nil {
			read = readHexLine
			if strings.EqualFold(line, "GIMP Palette") {
				read = new(gplReader).readLine
				continue
			}
		}
		colors, err := read(line)
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		for _, c := range colors {
			if err := l.add(c); err != nil {
				return err
			}
		}
	}
	return nil
}

// A gplReader reads the lines after "GIMP Palette".
type gplReader struct {
	// hasAlpha is set by Aseprite's "Channels: RGBA". Otherwise a fourth number is the colour's name.
	hasAlpha bool
}

func (r *gplReader) readLine(line string) ([]color.NRGBA, error) {
	key, value, _ := strings.Cut(strings.ToLower(line), ":")
	switch {
	case line[0] == '#' || key == "name" || key == "columns":
		return nil, nil
	case key == "channels":
		r.hasAlpha = strings.TrimSpace(value) == "rgba"
		return nil, nil
	}
	channels, count, wanted := [4]uint8{3: 255}, 3, "red, green and blue"
	if r.hasAlpha {
		count, wanted = 4, "red, green, blue and alpha"
	}
	fields := append(strings.Fields(line), "", "", "")
	for i, field := range fields[:count] {
		level, err := strconv.ParseUint(field, 10, 8)
		if err != nil {
			return nil, fmt.Errorf("%q must start with %s, each from 0 to 255", suggest.Clip(line), wanted)
		}
		channels[i] = uint8(level)
	}
	return []color.NRGBA{{R: channels[0], G: channels[1], B: channels[2], A: channels[3]}}, nil
}

// readHexLine reads codes with spaces, commas or semicolons between them. A comment starts with "//" or "# ",
// or is a line that starts with ";".
func readHexLine(line string) (colors []color.NRGBA, err error) {
	if line[0] == ';' {
		return nil, nil
	}
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		if word == "#" || strings.HasPrefix(word, "//") {
			break
		}
		digits := strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(word), "#"), "0x")
		c, ok := hexcolor.Parse("#" + digits)
		switch {
		case ok && (len(digits) == 6 || word[0] == '#'):
			colors = append(colors, c)
		case ok && len(digits) == 8:
			return nil, fmt.Errorf("%q may have its alpha first or last; write six digits, such as ff8800", word)
		default:
			return nil, fmt.Errorf(`%q is not a colour such as ff8800; a palette is a list of those, a .gpl that starts with "GIMP Palette", or an image`,
				suggest.Clip(word))
		}
	}
	return colors, nil
}
