package gallery

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

type ledger struct {
	stills  []string
	playing int
}

func (l *ledger) Thumbnail(fx *effect.Effect, _ *assets.Set, _, _ int, _ func(*image.RGBA)) {
	l.stills = append(l.stills, fx.Name)
}

func (l *ledger) PlayThumbnail(*effect.Effect, *assets.Set, int, int, func(*image.RGBA)) func() {
	l.playing++
	return func() { l.playing-- }
}

// oneRow is a gallery with room for two tiles, and one preset of the user's.
func oneRow(t *testing.T) (*Panel, *ledger) {
	test.NewTempApp(t)
	p, err := New(Actions{})
	if err != nil {
		t.Fatal(err)
	}
	p.ShowOwn([]*source.Source{{File: &effect.File{Effect: &effect.Effect{Name: "Quokka", Description: "A wombat.", Tags: "numbat, bilby"}}}})
	test.NewTempWindow(t, p.Content).Resize(fyne.NewSize(230, 120))
	thumbnailer := &ledger{}
	p.Start(thumbnailer)
	return p, thumbnailer
}

func TestTilesArePicturedOnceAsTheyComeIntoView(t *testing.T) {
	p, thumbnailer := oneRow(t)
	if want := []string{"Campfire", "Explosion"}; !slices.Equal(thumbnailer.stills, want) {
		t.Fatalf("pictured %q, want %q", thumbnailer.stills, want)
	}
	for _, by := range []float32{-80, 80, -80} {
		p.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, by)})
	}
	if want := []string{"Campfire", "Explosion", "Sparkle", "Quokka"}; !slices.Equal(thumbnailer.stills, want) {
		t.Errorf("after scrolling, pictured %q, want %q", thumbnailer.stills, want)
	}
}

func TestATilePlaysOnlyUnderThePointer(t *testing.T) {
	p, thumbnailer := oneRow(t)
	for name, leave := range map[string]func(){"pointer leaves": p.tiles[0].MouseOut, "search hides it": func() { p.filter("quokka") }} {
		p.tiles[0].MouseIn(&desktop.MouseEvent{})
		during := thumbnailer.playing
		leave()
		if during != 1 || thumbnailer.playing != 0 {
			t.Errorf("%s: %d played and then %d, want 1 and 0", name, during, thumbnailer.playing)
		}
	}
}

func TestSearchReadsNameDescriptionAndTags(t *testing.T) {
	p, _ := oneRow(t)
	for query, want := range map[string]bool{"QUOK": true, "wombat": true, "bilby": true, "bilby quokka": true, "bilby dingo": false} {
		p.filter(query)
		if p.tiles[3].Visible() != want || p.tiles[0].Visible() || p.nothing.Visible() == want {
			t.Errorf("%q: want found = %v, and no other tile", query, want)
		}
	}
}

func TestCopiesOfOneEffectAreLabelledByTheirFiles(t *testing.T) {
	p, _ := oneRow(t)
	var own []*source.Source
	for _, path := range []string{"hit-big.fx.yaml", "hit-red.fx.yaml", "hit.fx.yaml", "hit.fxpack"} {
		own = append(own, &source.Source{Path: path, File: &effect.File{Effect: &effect.Effect{Name: "hit"}}})
	}
	p.ShowOwn(own)
	for i, want := range []string{"hit-big", "hit-red", "hit.fx.yaml", "hit.fxpack"} {
		if got := p.tiles[len(leading)+i].caption; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
