package projectpanel

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestItemsFollowFoldsAndSearches(t *testing.T) {
	listing := &projectindex.Listing{Root: "game", Files: []*projectindex.File{
		{Name: "a.png", Kind: projectindex.Texture},
		{Name: "hits/deep/ice.fx.yaml", Kind: projectindex.Effect, Tags: "Cold"},
		{Name: "z.fx.yaml", Kind: projectindex.Effect, Missing: []string{"x.png"}},
	}}
	folded := map[string]bool{filepath.Join("game", "hits"): true}
	for query, want := range map[string][]string{
		"":          {".", "z.fx.yaml", "a.png", "hits"},
		"cold HITS": {"hits/deep", "hits/deep/ice.fx.yaml"},
		"missing":   {".", "z.fx.yaml"},
		"nothing":   nil,
	} {
		var got []string
		for _, it := range itemsOf(listing, query, folded) {
			got = append(got, it.name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", query, got, want)
		}
	}
}

func TestANewNameKeepsItsEndingAndSuitsEverySystem(t *testing.T) {
	for _, c := range [][3]string{
		{"", " ember ", "ember.png"}, {`art\fire/`, "ember.png", "art/fire/ember.png"}, {"art", "../ember", "ember.png"},
		{"", "", ""}, {"..", "ember", ""}, {"/art", "ember", ""}, {"", ".ember", ""}, {"", "a:b", ""}, {"nul", "ember", ""},
	} {
		if got, err := newName(c[0], c[1], ".png"); got != c[2] || (err == nil) != (c[2] != "") {
			t.Errorf("%q in %q gives %q, %v; want %q", c[1], c[0], got, err, c[2])
		}
	}
}

// recorder notes the effects that it is asked to draw.
type recorder struct{ drawn []*effect.Effect }

func (r *recorder) DrawThumbnail(ctx context.Context, fx *effect.Effect, _ *assets.Set, width, height int) *image.RGBA {
	if ctx.Err() != nil {
		return nil
	}
	r.drawn = append(r.drawn, fx)
	return image.NewRGBA(image.Rect(0, 0, width, height))
}

func (*recorder) PlayThumbnail(*effect.Effect, *assets.Set, int, int, func(*image.RGBA)) func() {
	return func() {}
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOnlyTilesThatRestInViewGetCellsAndThumbnails(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(style.Theme())
	listing, path := &projectindex.Listing{}, write(t, "a.fx.yaml", "emitters: [{name: a, rate: 1}]")
	for i := range 400 {
		listing.Files = append(listing.Files, &projectindex.File{Name: fmt.Sprint(i), Path: path, Kind: projectindex.Effect})
	}
	var queue []func()
	later := func(work func()) { queue = append(queue, work) }
	p, r := New(projectindex.New(later, later), Window{Background: later, Post: later}), &recorder{}
	p.SetShown(true)
	test.NewTempWindow(t, p.Content).Resize(fyne.NewSize(230, 300))
	p.Start(r)
	b := p.browser
	b.setItems(itemsOf(listing, "", nil))
	for range 500 {
		b.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: -50}})
	}
	for ; len(queue) > 0; queue = queue[1:] {
		queue[0]()
	}
	if last := b.inView[len(b.inView)-1]; last.name != "399" || b.cells[last.name].shown.picture == nil {
		t.Errorf("the last tile in view is %q, or has no picture", last.name)
	}
	if cells := len(b.cells) + len(b.spare); len(r.drawn) != len(b.inView) || cells > 10 {
		t.Errorf("%d thumbnails and %d cells were made for %d tiles in view", len(r.drawn), cells, len(b.inView))
	}
}

func TestAMeshIsDrawnAsAParticle(t *testing.T) {
	r := &recorder{}
	drawStill(t.Context(), r, &projectindex.File{Kind: projectindex.Mesh, Path: write(t, "rock.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")})
	if len(r.drawn) != 1 || r.drawn[0].Emitters[0].Render.Mesh != "rock.obj" {
		t.Errorf("drawn: %+v", r.drawn)
	}
}
