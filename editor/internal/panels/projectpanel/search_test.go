package projectpanel

import (
	"image"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

func sparksListing() *projectindex.Listing {
	listing := &projectindex.Listing{}
	for _, name := range []string{"ambient/bolt", "hits/dust", "hits/hit-sparks", "magic/sparks", "sparks/gold"} {
		name += ".fx.yaml"
		listing.Files = append(listing.Files, &projectindex.File{Name: name, Path: filepath.FromSlash(name), Kind: projectindex.Effect, Description: "Sheds sparks."})
	}
	return listing
}

func shownPanel(t *testing.T, window Window, height float32) *Panel {
	test.NewTempApp(t).Settings().SetTheme(style.Theme())
	never := func(func()) {}
	p := New(projectindex.New(never, never), window)
	p.SetShown(true)
	test.NewTempWindow(t, p.Content).Resize(fyne.NewSize(230, height))
	return p
}

func TestNamesAreFoundBeforePathsAndDescriptions(t *testing.T) {
	var got []string
	for _, it := range itemsOf(sparksListing(), "Sparks", nil) {
		got = append(got, it.label())
	}
	if want := []string{"magic", "sparks", "hits", "hit-sparks", "dust", "sparks", "gold", "ambient", "bolt"}; !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

func TestEnterOpensTheBestMatch(t *testing.T) {
	for query, want := range map[string]string{"sparks": "magic/sparks.fx.yaml", "nothing": "", " ": ""} {
		opened := ""
		p := shownPanel(t, Window{Open: func(path string) { opened = filepath.ToSlash(path) }}, 300)
		p.query = query
		p.browser.setItems(itemsOf(sparksListing(), query, nil))
		p.searchField.OnEntered(query)
		if opened != want {
			t.Errorf("%q opens %q, want %q", query, opened, want)
		}
	}
}

func TestASearchKeepsARenamedFile(t *testing.T) {
	for query, want := range map[string]string{"puff": "dust", "hits": "hits", "": ""} {
		p := shownPanel(t, Window{}, 300)
		p.searchField.SetText(query)
		p.search(query)
		p.renamed = "hits/dust.fx.yaml"
		p.followRename(&projectindex.Listing{}) // The rename is still under way.
		p.followRename(sparksListing())
		if p.query != want || p.searchField.Text() != want {
			t.Errorf("%q becomes %q and shows as %q, want %q", query, p.query, p.searchField.Text(), want)
		}
	}
}

func TestAShortPanelHasNamedRowsAndAPreview(t *testing.T) {
	for height, short := range map[float32]bool{175: true, 400: false} {
		p, listing := shownPanel(t, Window{}, height), sparksListing()
		p.thumbnails.stills[listing.Files[0]] = image.NewRGBA(image.Rect(0, 0, 1, 1))
		b := p.browser
		b.setItems(itemsOf(listing, "", nil))
		bolt := b.items[2]
		if bottom := bolt.area.Position.Y + bolt.area.Size.Height; bolt.asRow != short || bottom > b.scroll.Size().Height {
			t.Errorf("at a height of %v, the first file is a row: %v, and ends at %v of %v", height, bolt.asRow, bottom, b.scroll.Size().Height)
		}
		b.MouseIn(&desktop.MouseEvent{PointEvent: fyne.PointEvent{AbsolutePosition: widgets.PositionOf(b.scroll).Add(bolt.area.Position).AddXY(5, 5)}})
		if p.Preview.Visible() != short {
			t.Errorf("at a height of %v, the preview shows: %v", height, p.Preview.Visible())
		}
		p.MarkOpen(bolt.path)
		if p.Preview.Visible() {
			t.Error("the open effect is covered by its own preview")
		}
		p.MarkOpen("")
		b.MouseOut()
		if p.Preview.Visible() {
			t.Error("the preview outstays the pointer")
		}
	}
}
