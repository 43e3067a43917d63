package importer

import (
	"slices"
	"strings"
	"sync"

	"github.com/fxeditor/fxeditor/internal/importer/internal/cocos"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/gdx"
	"github.com/fxeditor/fxeditor/internal/importer/internal/godot"
	"github.com/fxeditor/fxeditor/internal/importer/internal/pixi"
	"github.com/fxeditor/fxeditor/internal/importer/internal/starling"
)

// A format is one kind of file that can be imported.
type format struct {
	name    string
	storage storage
	// detect is given the bytes of a binary format, and plain text for any other.
	detect func(data []byte) bool
	read   func(*draft.Source) (*draft.Draft, error)
}

// formats are tried in order. Binary ones come first, so that their bytes are never taken for text.
var formats = []format{
	{"cocos2d", asBinary, cocos.DetectBinary, cocos.Read},
	{"cocos2d", asXML, cocos.Detect, cocos.Read},
	{"Starling", asXML, starling.Detect, starling.Read},
	{"libGDX", asText, gdx.Detect, gdx.Read},
	{"PixiJS", asText, pixi.Detect, pixi.Read},
	{"Godot", asText, godot.Detect, godot.Read},
}

// recognise gives the format of a file's bytes, or nil.
func recognise(data []byte) *format {
	// Text formats are told by ASCII words, which read alike in any encoding that XML may declare.
	text := sync.OnceValue(func() []byte { return asText.content(data) })
	for i, f := range formats {
		if f.storage == asBinary && f.detect(data) || f.storage != asBinary && f.detect(text()) {
			return &formats[i]
		}
	}
	return nil
}

func knownFormats() string {
	var names []string
	for _, f := range formats {
		if !slices.Contains(names, f.name) {
			names = append(names, f.name)
		}
	}
	return strings.Join(names, ", ")
}

// Endings lists the usual endings of the files that can be imported, for file choosers.
func Endings() []string {
	return []string{".plist", ".pex", ".p", ".particle", ".party", ".json", ".tscn"}
}
