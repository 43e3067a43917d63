package tree

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
)

// ParseXML gives the root of an .efkproj file, which must be UTF-8 by now. Its error is an [*Error].
func ParseXML(data []byte) (*Element, error) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var elements builder
	var open *Element
	var text []byte
	for depth := 0; ; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, &Error{Line: syntax.Line, Message: "the file is cut short or damaged: " + syntax.Msg}
		} else if err != nil {
			return nil, &Error{Line: line, Message: "the file is cut short or damaged: " + err.Error()}
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth++
			if open, err = elements.add(open, token.Name.Local, depth); err != nil {
				return nil, &Error{Line: line, Message: err.Error()}
			}
			open.line = line
			text = text[:0]
		case xml.CharData:
			text = append(text, token...)
		case xml.EndElement:
			open.text = string(bytes.TrimSpace(text))
			text = text[:0]
			if depth--; depth == 0 {
				return open, nil
			}
			open = open.parent
		}
	}
}
