package designer

import (
	"cmp"
	"errors"
	"path"
	"strings"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// texture prefers the file that is named to the copy that is embedded, as cocos2d does.
func (c *conversion) texture() draft.Picture {
	const nameKey, dataKey = "textureFileName", "textureImageData"
	name := c.text(nameKey)
	embedded := c.text(dataKey)
	if picture, ok := c.draft.Find(name); ok {
		return picture
	}
	if embedded != "" {
		picture, err := c.keepEmbedded(cmp.Or(name, "texture"), embedded)
		switch {
		case err == nil:
			return picture
		case errors.Is(err, draft.ErrTooLarge):
			c.fail(dataKey, "%v", err)
		default:
			c.note(draft.LeftOut, dataKey, "%v", err)
		}
	}
	if name == "" {
		c.note(draft.Missing, nameKey, "no texture is named; a soft dot stands in")
		return draft.Picture{}
	}
	// Artists often convert a texture and leave its old name in the file.
	other := strings.TrimSuffix(name, path.Ext(name)) + ".png"
	if picture, ok := c.draft.Find(other); ok {
		c.note(draft.Changed, nameKey, "%q was not found; %q stands in", name, other)
		return picture
	}
	return c.draft.StandIn(c.name(nameKey), name)
}

func (c *conversion) keepEmbedded(name, text string) (draft.Picture, error) {
	data, err := draft.Unpack(text)
	if err != nil {
		return draft.Picture{}, err
	}
	return c.draft.Keep(name, data)
}
