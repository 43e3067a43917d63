package main

import (
	"bytes"
	"image"
	"image/png"
	"slices"
)

// encode gives a texture as the smallest PNG file that it can.
//
// image/png never filters the rows of a paletted picture, though filters halve a smooth one. A grey
// picture's pixel data has the same layout and is filtered, so it can take the place of the other's.
func encode(texture image.Image) ([]byte, error) {
	plain, err := encodePNG(texture)
	paletted, ok := texture.(*image.Paletted)
	if err != nil || !ok {
		return plain, err
	}
	grey, err := encodePNG(&image.Gray{Pix: paletted.Pix, Stride: paletted.Stride, Rect: paletted.Rect})
	if err != nil {
		return nil, err
	}
	if filtered := slices.Concat(plain[:pixelDataStart(plain)], grey[pixelDataStart(grey):]); len(filtered) < len(plain) {
		return filtered, nil
	}
	return plain, nil
}

func encodePNG(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	err := encoder.Encode(&file, picture)
	return file.Bytes(), err
}

// pixelDataStart finds a file's first IDAT chunk, which opens with four bytes of length.
func pixelDataStart(file []byte) int { return bytes.Index(file, []byte("IDAT")) - 4 }
