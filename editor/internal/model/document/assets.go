package document

import "github.com/fxeditor/fxeditor/internal/assets"

// UseAssets takes the effect's files from a set that has read them afresh. It is no edit.
func (d *Document) UseAssets(files *assets.Set) {
	d.assets = files
	d.tell(Change{Before: d.current})
}
