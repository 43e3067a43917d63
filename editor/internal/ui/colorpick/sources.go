package colorpick

import (
	"image/color"

	"fyne.io/fyne/v2"
)

// Sources are where pickers find colours, besides their own controls. Any may be nil.
type Sources struct {
	Library Library
	View    View
	// Palette gives the colours that the effect's exports keep to, if any.
	Palette func() []color.NRGBA
}

// A Library keeps opaque colours from one picker to the next.
type Library interface {
	// Recent gives the colours that were last chosen, the latest first.
	Recent() []color.NRGBA
	// NoteRecent puts a colour first among them, and takes another out. The zero colour is none.
	NoteRecent(c, replaced color.NRGBA)
	// These three call show with the swatches as they then are, at once or later.
	ReadSwatches(show func([]color.NRGBA))
	AddSwatch(c color.NRGBA, show func([]color.NRGBA))
	RemoveSwatch(c color.NRGBA, show func([]color.NRGBA))
}

// A View is what the eyedropper samples.
type View interface {
	// SetSampling is told when the eyedropper comes out, and when it is put away.
	SetSampling(on bool)
	// ColorAt gives the colour at a place in the window. With behind, it leaves the effect out.
	ColorAt(at fyne.Position, behind bool) (c color.NRGBA, inView bool)
}

// There is one window, so every picker has the same sources.
var sources Sources

// Use sets the sources of every picker.
func Use(s Sources) { sources = s }

func opaque(c color.NRGBA) color.NRGBA {
	c.A = 0xff
	return c
}
