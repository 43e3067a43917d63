package imagesize

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// Check refuses an image with a side longer than [limits.TextureSide].
func Check(width, height int) error {
	if max(width, height) > limits.TextureSide {
		return fmt.Errorf("it is %d×%d pixels; the most for a texture is %d a side", width, height, limits.TextureSide)
	}
	return nil
}
