package scene

import (
	"image"
	"slices"

	"github.com/gregor-lang/gregor/internal/art"
	"github.com/gregor-lang/gregor/internal/canvas"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/pixel"
	"github.com/gregor-lang/gregor/world"
)

// A painter paints frames of one level for one screen. It keeps its pictures
// and buffers, so an ordinary frame allocates nothing.
type painter struct {
	*wardrobe
	stage *stage
	view  viewport
	frame *pixel.Image

	images  game.Images
	awaited []string

	inSight [layerCount][]sighting
	solid   mask
}

// A sighting is an object on or near the screen.
type sighting struct {
	role
	box world.Box
}

// The layers, from back to front. The player is in front of them all.
const (
	platformLayer = iota
	terrainLayer
	doorLayer
	pickUpLayer
	enemyLayer
	layerCount
)

var layerOf = [...]int{
	world.Platform: platformLayer,
	world.Terrain:  terrainLayer,
	world.Door:     doorLayer,
	world.Coin:     pickUpLayer,
	world.Button:   pickUpLayer,
	world.Enemy:    enemyLayer,
}

func newPainter(stage *stage, view viewport, images game.Images) *painter {
	p := &painter{stage: stage, view: view, frame: pixel.New(view.size), images: images}
	var found originals
	if view.style.Depth != canvas.NoColour { // where only our own shapes tell things apart
		found, p.awaited = gatherOriginals(stage, images)
	}
	p.wardrobe = newWardrobe(stage, view, found)
	p.solid = newMask(p.frame.Bounds().Inset(-view.margin()))
	return p
}

// suits reports whether the painter's pictures are still the right ones.
func (p *painter) suits(stage *stage, view viewport) bool {
	view.left, view.bottom = p.view.left, p.view.bottom
	hasArrived := func(location string) bool { return p.images.Image(location) != nil }
	return stage == p.stage && view == p.view && !slices.ContainsFunc(p.awaited, hasArrived)
}

func (p *painter) paint(view viewport, state *world.State, actor *actor) {
	p.view = view
	for layer := range p.inSight {
		p.inSight[layer] = p.inSight[layer][:0]
	}
	for object, box := range state.Objects(view.area()) {
		layer := layerOf[object.Subtype.Kind]
		p.inSight[layer] = append(p.inSight[layer], sighting{p.stage.roleOf(object), box})
	}

	p.backdrop.Draw(p.frame, view.left, view.across.of(p.stage.Width))
	p.paintPlatforms(p.inSight[platformLayer])
	p.paintTerrain(p.inSight[terrainLayer])
	player := state.Body().Box
	for _, layer := range p.inSight[doorLayer:] {
		for _, s := range layer {
			p.paintObject(s, player, actor.beat())
		}
	}
	p.paintFigure(actor.pose(state, p.stage), player)
}

func (p *painter) paintObject(s sighting, player world.Box, beat int) {
	const stride = 30 * world.Unit
	pose := pose{role: s.role, frame: beat}
	if s.figure == art.Follower { // which only ever walks towards the player
		pose.mirrored = player.X < s.box.X
		pose.frame = int(max(s.box.X, 0) / stride % 2)
	}
	top := p.paintFigure(pose, s.box)
	if s.figure == art.Goal && p.hasPicture(s.role) {
		pose.figure = art.Crown
		crown := p.picture(pose)
		p.frame.Draw(crown, image.Pt(p.view.stand(s.box, crown.Size()).X, top-crown.Size().Y))
	}
}

// paintFigure returns the row of the figure's top.
func (p *painter) paintFigure(pose pose, box world.Box) int {
	// At its true size the picture of a coin or button would be a dot.
	const smallest = 60 * world.Unit
	pose.size = p.view.sizeOf(world.Box{W: max(box.W, smallest), H: max(box.H, smallest)})
	picture := p.picture(pose)
	at := p.view.stand(box, picture.Size())
	p.frame.Draw(picture, at)
	return at.Y
}
