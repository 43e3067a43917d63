package importer

import (
	"slices"
	"strings"
	"sync"

	"github.com/fxeditor/fxeditor/internal/importer/internal/cocos"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer"
	"github.com/fxeditor/fxeditor/internal/importer/internal/gdx"
	"github.com/fxeditor/fxeditor/internal/importer/internal/godot"
	"github.com/fxeditor/fxeditor/internal/importer/internal/pixi"
	"github.com/fxeditor/fxeditor/internal/importer/internal/starling"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity"
)

// A format is one kind of file that can be imported.
type format struct {
	name string
	// endings are those that its files usually have, for file choosers. They play no part in detection.
	endings []string
	storage storage
	// detect is given the bytes of a binary format, and plain text for any other.
	detect func(data []byte) bool
	read   func(*draft.Source) (*draft.Draft, error)
}

// formats are tried in order. Binary ones come first, so that their bytes are never taken for text.
var formats = []format{
	{"cocos2d", []string{".plist"}, asBinary, cocos.DetectBinary, cocos.Read},
	{"Effekseer", []string{".efkefc"}, asBinary, effekseer.DetectBinary, effekseer.Read},
	{"Effekseer", []string{".efkproj"}, asXML, effekseer.Detect, effekseer.Read},
	{"cocos2d", []string{".plist"}, asXML, cocos.Detect, cocos.Read},
	{"Starling", []string{".pex"}, asXML, starling.Detect, starling.Read},
	{"libGDX", []string{".p", ".particle", ".party"}, asText, gdx.Detect, gdx.Read},
	{"PixiJS", []string{".json"}, asText, pixi.Detect, pixi.Read},
	{"Godot", []string{".tscn"}, asText, godot.Detect, godot.Read},
	{"Unity", []string{".prefab"}, asText, unity.Detect, unity.Read},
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
	var endings []string
	for _, f := range formats {
		for _, ending := range f.endings {
			if !slices.Contains(endings, ending) {
				endings = append(endings, ending)
			}
		}
	}
	return append(endings, packageEnding)
}
