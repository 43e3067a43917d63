package designer

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/fxeditor/fxeditor/importer/internal/draft"
)

// maxUnpacked holds an uncompressed TIFF of 2048 × 2048 with room to spare.
const maxUnpacked = 32 << 20

var errTooLarge = fmt.Errorf("unpacks to more than %d MB; save the texture as a file beside this one", maxUnpacked>>20)

// texture prefers the file that is named to the copy that is embedded, as cocos2d does.
func (c *conversion) texture() draft.Picture {
	const nameKey, dataKey = "textureFileName", "textureImageData"
	name, embedded := c.text(nameKey), c.text(dataKey)
	if picture, ok := c.draft.Find(name); ok {
		return picture
	}
	if embedded != "" {
		picture, err := c.keepEmbedded(cmp.Or(name, "texture"), embedded)
		switch {
		case err == nil:
			return picture
		case errors.Is(err, errTooLarge):
			c.fail(dataKey, "%v", err)
		default:
			c.note(draft.LeftOut, dataKey, "the embedded texture cannot be read: %v", err)
		}
	}
	// Artists often convert a texture and leave its old name in the file.
	if other := strings.TrimSuffix(name, path.Ext(name)) + ".png"; name != "" {
		if picture, ok := c.draft.Find(other); ok {
			c.note(draft.Changed, nameKey, "%q was not found; %q stands in", name, other)
			return picture
		}
	}
	return c.draft.StandIn(c.name(nameKey), name)
}

func (c *conversion) keepEmbedded(name, text string) (draft.Picture, error) {
	data, err := unpack(text)
	if err != nil {
		return draft.Picture{}, err
	}
	return c.draft.Keep(name, data)
}

// unpack undoes base64, padded or not, and then gzip or zlib if either was used.
func unpack(text string) ([]byte, error) {
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(text), ""), "="))
	if err != nil {
		return nil, err
	}
	var packed io.Reader
	switch {
	case bytes.HasPrefix(data, []byte{0x1f, 0x8b}):
		packed, err = gzip.NewReader(bytes.NewReader(data))
	case bytes.HasPrefix(data, []byte{0x78}):
		packed, err = zlib.NewReader(bytes.NewReader(data))
	default:
		return data, nil
	}
	if err != nil {
		return nil, err
	}
	data, err = io.ReadAll(io.LimitReader(packed, maxUnpacked+1))
	switch {
	case len(data) > maxUnpacked:
		return nil, errTooLarge
	case len(data) == 0:
		return nil, err
	}
	// A spoilt ending may have cost nothing; the image's own decoder judges that.
	return data, nil
}
