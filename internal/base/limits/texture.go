package limits

import "fmt"

// CheckTextureSize refuses an image with a side longer than [TextureSide].
func CheckTextureSize(width, height int) error {
	if max(width, height) > TextureSide {
		return fmt.Errorf("it is %d×%d pixels; the most for a texture is %d a side", width, height, TextureSide)
	}
	return nil
}
