//go:build !amd64 || purego

package span

import "github.com/fxeditor/fxeditor/render"

func (s *Source) vectorSample(*Texels, int, int32, int32, int32, int32) bool { return false }

func vectorBlend([]byte, *Texels, *Tint, render.Blend) bool { return false }
