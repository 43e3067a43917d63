package projectpanel

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	margin         = 8
	leastTileWidth = 96
	pictureShape   = 0.64 // height over width
	captionHeight  = 20
)

// An item is a folder's row or a file's tile or row.
type item struct {
	// name is from the project's folder, which is itself ".". path is absolute.
	name, path string
	// file is nil for a folder.
	file *projectindex.File
	// count and faults are of the files in and below a folder.
	count, faults int
	folded        bool
	// found is set for a folder that heads the results of a search, and so has no rows above it to say where it is.
	found bool
	// asRow is set for a file that has a row in place of a tile.
	asRow bool
	area  widgets.Rect
}

func (it *item) label() string {
	if it.file != nil {
		return it.file.Label()
	}
	if it.found && it.name != "." {
		return it.name
	}
	return filepath.Base(it.path)
}

func (it *item) isEffect() bool { return it.file != nil && it.file.Kind == projectindex.Effect }

// fault says what is wrong with a file, or gives "".
func fault(f *projectindex.File) string {
	if len(f.Missing) > 0 {
		return "Missing: " + strings.Join(f.Missing, ", ")
	}
	return f.Error
}

// The marks on a file's tile.
const (
	markMissing = "missing"
	markError   = "error"
)

func markOf(f *projectindex.File) string {
	switch {
	case len(f.Missing) > 0:
		return markMissing
	case f.Error != "":
		return markError
	}
	return ""
}

// A folder has its files, and the folders that lead to any.
type folder struct {
	row     item
	files   []*projectindex.File
	folders []*folder
}

// itemsOf lists each folder, then its files with the effects first, then its folders. With a query, it gives what that finds.
func itemsOf(listing *projectindex.Listing, query string, folded map[string]bool) (items []item) {
	if words := wordsOf(query); len(words) > 0 {
		return resultsOf(listing, words)
	}
	folders := map[string]*folder{}
	for _, f := range listing.Files {
		in := folderAt(folders, listing.Root, path.Dir(f.Name))
		in.files = append(in.files, f)
		for name := f.Name; name != "."; {
			name = path.Dir(name)
			folders[name].row.count++
			if markOf(f) != "" {
				folders[name].row.faults++
			}
		}
	}
	var add func(f *folder)
	add = func(f *folder) {
		f.row.folded = folded[f.row.path]
		items = append(items, f.row)
		if f.row.folded {
			return
		}
		slices.SortStableFunc(f.files, func(a, b *projectindex.File) int { return cmp.Compare(a.Kind, b.Kind) })
		for _, file := range f.files {
			items = append(items, item{name: file.Name, path: file.Path, file: file})
		}
		for _, inner := range f.folders {
			add(inner)
		}
	}
	if root := folders["."]; root != nil {
		add(root)
	}
	return items
}

func folderAt(folders map[string]*folder, root, name string) *folder {
	if folders[name] == nil {
		folders[name] = &folder{row: item{name: name, path: filepath.Join(root, filepath.FromSlash(name))}}
		if name != "." {
			parent := folderAt(folders, root, path.Dir(name))
			parent.folders = append(parent.folders, folders[name])
		}
	}
	return folders[name]
}

// place gives each item its area, with tiles in as many columns as fit, and returns the height of them all.
// If the view is too short for two lines of tiles, files are rows.
func place(items []item, view fyne.Size) (height float32) {
	width := view.Width
	room := max(width-2*margin+style.Gap, leastTileWidth)
	columns := max(2, int(room/(leastTileWidth+style.Gap)))
	tileWidth := float32(int(room/float32(columns))) - style.Gap
	tile := fyne.NewSize(tileWidth, float32(int(tileWidth*pictureShape))+captionHeight)
	short := view.Height < style.RowHeight+2*(tile.Height+style.Gap)
	column := 0
	for i := range items {
		items[i].asRow = short && items[i].file != nil
		if items[i].file == nil || short {
			items[i].area = widgets.Rect{Position: fyne.NewPos(0, height), Size: fyne.NewSize(width, style.RowHeight)}
			height += style.RowHeight
			column = 0
			continue
		}
		if column == 0 {
			height += tile.Height + style.Gap
		}
		items[i].area = widgets.Rect{Position: fyne.NewPos(margin+float32(column)*(tileWidth+style.Gap), height-tile.Height-style.Gap/2), Size: tile}
		column = (column + 1) % columns
	}
	return height
}

// between gives the placed items that show between two heights.
func between(items []item, top, bottom float32) []item {
	first, _ := slices.BinarySearchFunc(items, top, func(it item, y float32) int { return cmp.Compare(it.area.Position.Y+it.area.Size.Height, y) })
	end, _ := slices.BinarySearchFunc(items, bottom, func(it item, y float32) int { return cmp.Compare(it.area.Position.Y, y) })
	return items[first:max(first, end)]
}
