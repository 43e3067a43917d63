// Package still makes still pictures of a played effect with no GPU: it chooses the camera, draws
// a moment, and turns the premultiplied result into the straight alpha that image files hold.
package still
