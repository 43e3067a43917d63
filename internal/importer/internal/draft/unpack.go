package draft

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// ErrTooLarge is the error for an embedded image that unpacks to more than the limit.
var ErrTooLarge = fmt.Errorf("the embedded image unpacks to more than %d MB, the most for one", limits.EmbeddedImageBytes>>20)

// Unpack gives the content of an embedded image: base64, with any white space and padding, of a file
// that may be packed with gzip or zlib.
func Unpack(text string) ([]byte, error) {
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(text), ""), "="))
	if err != nil {
		return nil, fmt.Errorf("the embedded image is not base64: %w", err)
	}
	return Inflate(data)
}

// Inflate undoes gzip or zlib, and gives other data as it is. It stops at a size that no texture needs.
func Inflate(data []byte) ([]byte, error) {
	var content io.Reader
	var err error
	switch {
	case bytes.HasPrefix(data, []byte("\x1f\x8b")):
		var packed *gzip.Reader
		packed, err = gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			// Some writers leave padding after the end.
			packed.Multistream(false)
		}
		content = packed
	case bytes.HasPrefix(data, []byte("\x78")):
		content, err = zlib.NewReader(bytes.NewReader(data))
	default:
		return data, nil
	}
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(content, limits.EmbeddedImageBytes+1))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("the embedded image is damaged: %w", err)
	case len(data) > limits.EmbeddedImageBytes:
		return nil, ErrTooLarge
	}
	return data, nil
}
