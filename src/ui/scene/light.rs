//! The colour of the light on each tile.

use crate::game::{LANTERN_RADIUS, Lantern, View};
use crate::map::{Grid, Point, Rect, RectExt, Size, distance_squared};
use crate::picture::Lighting;

type Light = [f32; 3];

const MEMORY: Light = [0.42, 0.48, 0.7];
/// What can be made out with no light at all.
const GLOOM: Light = [0.58, 0.62, 0.85];
const LANTERN: Light = [1.15, 0.78, 0.12];
const FLAME: Light = [1.1, 0.55, -0.05];
const FUNGUS: Light = [0.05, 0.75, 0.75];
const BRIGHTEST: f32 = 1.75;

/// The light at the middle of each tile in view.
pub struct LightField<'a> {
    view: &'a View,
    corner: Point,
    lights: Grid<Light>,
}

impl<'a> LightField<'a> {
    pub fn new(view: &'a View, shown: Rect) -> Self {
        let area = shown.grown(1);
        let mut lights = Grid::new(Size::new(area.width(), area.height()), MEMORY);
        for at in view.visible.points().filter(|&at| area.point_in_rect(at)) {
            let distance = (distance_squared(at, view.at) as f32).sqrt();
            let lantern = if view.lantern == Lantern::Open {
                (1.0 - distance / (LANTERN_RADIUS + 1) as f32).max(0.0)
            } else {
                0.0
            };
            let [warm, cold] =
                [view.glow[at].warm, view.glow[at].cold].map(|glow| f32::from(glow) / 255.0);
            lights[at - area.top_left()] = std::array::from_fn(|channel| {
                (GLOOM[channel]
                    + LANTERN[channel] * lantern
                    + FLAME[channel] * warm
                    + FUNGUS[channel] * cold)
                    .min(BRIGHTEST)
            });
        }
        Self { view, corner: area.top_left(), lights }
    }

    /// Each corner takes the mean of the four tiles that meet there, so that light has no seams.
    pub fn on_ground(&self, at: Point) -> Lighting {
        if !self.view.visible.contains(at) {
            return Lighting { is_memory: true, ..Lighting::even(MEMORY) };
        }
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| {
            let meeting = [(0, 0), (-1, 0), (0, -1), (-1, -1)]
                .map(|(x, y)| self.lights[at - self.corner + Point::new(right + x, down + y)]);
            std::array::from_fn(|channel| {
                meeting.iter().map(|light| light[channel]).sum::<f32>() / 4.0
            })
        });
        Lighting { corners, ..Lighting::FULL }
    }

    /// A creature takes only a little of the light's colour, because it must always be easy to make out.
    pub fn on_thing(&self, at: Point) -> Lighting {
        match self.lights.get(at - self.corner).filter(|_| self.view.visible.contains(at)) {
            Some(light) => Lighting::even(light.map(|channel| 0.75 + 0.25 * channel)),
            None => Lighting { is_memory: true, ..Lighting::even([0.8, 0.85, 1.1]) },
        }
    }
}
