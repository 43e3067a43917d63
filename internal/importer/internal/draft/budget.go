package draft

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
)

// ErrTooLong is the refusal of a source that is over the limit.
var ErrTooLong = fmt.Errorf("the file, with any that it refers to, is larger than %d MB, the most that is imported", limits.ImportBytes>>20)

// A budget counts what a draft has taken in, so that a source cannot ask for work without end.
type budget struct {
	text, assets, pixels, triangles int64
	// refusal is the first limit that was passed. Nothing more is read after it.
	refusal error
}

// spend adds to one of the counts, and reports whether all are still within their limits.
func (a *budget) spend(count *int64, amount, limit int64, refusal error) bool {
	*count += amount
	if *count > limit && a.refusal == nil {
		a.refusal = refusal
	}
	return a.refusal == nil
}

// ReadText gives the text of a further file that the source refers to, as UTF-8, if it can be had.
func (d *Draft) ReadText(name string) (data []byte, ok bool) {
	data, ok = d.read(name, &d.spent.text, limits.ImportBytes, ErrTooLong)
	return utf8text.Decode(data), ok
}

func (d *Draft) readAsset(name string) (data []byte, ok bool) {
	return d.read(name, &d.spent.assets, limits.EffectAssetBytes, assets.ErrTooManyBytes)
}

func (d *Draft) read(name string, count *int64, limit int64, refusal error) (data []byte, ok bool) {
	info, ok := d.source.Files.Stat(name)
	if !ok || !info.Mode().IsRegular() || !d.spent.spend(count, info.Size(), limit, refusal) {
		return nil, false
	}
	data, err := d.source.Files.ReadFile(name)
	return data, err == nil
}
