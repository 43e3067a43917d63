package colorpick

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
)

// parseHex reads a colour as other programs copy it: perhaps quoted, and after #, 0x or nothing.
func parseHex(text string) (color.NRGBA, error) {
	bare := strings.Trim(text, " \t\r\n\"'")
	for _, spelling := range []string{bare, "#" + bare} {
		if c, ok := hexcolor.Parse(spelling); ok {
			return c, nil
		}
	}
	return color.NRGBA{}, fmt.Errorf("%q is not a colour: type #rgb, #rrggbb or #rrggbbaa", text)
}
