package starling

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/designer"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

var opening = regexp.MustCompile(`(?is)^\s*(?:(?:<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>)\s*)*<particleEmitterConfig[\s>/]`)

// textureKeys are the two cocos2d keys that are not an element's name and then its attribute's.
var textureKeys = map[string]string{"texturename": "textureFileName", "texturedata": "textureImageData"}

// Detect reports whether data is a .pex file.
func Detect(data []byte) bool { return opening.Match(data[:min(len(data), 16<<10)]) }

// Read converts a .pex file.
func Read(source *draft.Source) (*draft.Draft, error) {
	if bytes.Count(source.Data, []byte("<"))+bytes.Count(source.Data, []byte("=")) > 2*limits.ImportSettings {
		return nil, source.Fault(0, "", "it holds more than %d values, too many for an emitter", limits.ImportSettings)
	}
	settings := designer.NewSettings(source)
	decoder := xml.NewDecoder(bytes.NewReader(source.Data))
	// A source is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for depth := 0; ; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err != nil {
			why := err.Error()
			if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
				line = syntax.Line
				why = syntax.Msg
			}
			return nil, source.Fault(line, "", "cannot be read as XML: %s", why)
		}
		switch element := token.(type) {
		case xml.StartElement:
			depth++
			if depth == 2 {
				gather(settings, element, line)
			}
		case xml.EndElement:
			depth--
			if depth == 0 {
				return designer.Convert(settings, designer.Starling)
			}
		}
	}
}

// gather stores an element's attributes under their cocos2d keys.
func gather(settings *designer.Settings, element xml.StartElement, line int) {
	tag := element.Name.Local
	if len(element.Attr) == 0 && !strings.EqualFold(tag, "texture") {
		// No setting has such a key, so the report names it.
		settings.Set("<"+tag+">", designer.Setting{Name: tag, Line: line})
	}
	for _, attribute := range element.Attr {
		key := strings.ToLower(tag + attribute.Name.Local)
		name := tag + "." + attribute.Name.Local
		if strings.EqualFold(attribute.Name.Local, "value") {
			key = tag
			name = tag
		}
		if other, ok := textureKeys[key]; ok {
			key = other
		}
		settings.Set(key, designer.Setting{Name: name, Text: attribute.Value, Line: line})
	}
}
