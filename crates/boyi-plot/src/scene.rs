//! A laid-out figure: shapes in painting order, in pixels from the top left corner.

use crate::palette::{Colour, INK, MUTED};
use crate::text::Text;

/// The blank border of every figure.
pub const MARGIN: f32 = 28.0;
/// The lengths of a dash and of the gap after it.
pub const DASHES: [f32; 2] = [6.0, 6.0];

pub type Point = (f32, f32);

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Area {
        Area { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    pub fn overlaps(self, other: Area) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

/// How lines are drawn. Their ends and corners are round.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub dashed: bool,
}

pub enum Shape {
    Rectangle {
        area: Area,
        colour: Colour,
    },
    Lines {
        runs: Vec<Vec<Point>>,
        pen: Pen,
    },
    Dots {
        centres: Vec<Point>,
        radius: f32,
        colour: Colour,
    },
    /// Equal cells that fill the area, row by row. There is at least one.
    Cells {
        area: Area,
        columns: usize,
        colours: Vec<Colour>,
    },
    Text(Text),
}

pub struct Scene {
    pub width: f32,
    /// Grows as the layout proceeds downwards.
    pub height: f32,
    pub shapes: Vec<Shape>,
}

impl Scene {
    /// A scene that holds only its heading.
    pub fn headed(width: f32, title: &str, subtitle: &str) -> Scene {
        let mut scene = Scene { width, height: MARGIN - 6.0, shapes: Vec::new() };
        for (content, size, colour) in [(title, 21.0, INK), (subtitle, 14.0, MUTED)] {
            if !content.is_empty() {
                let text = Text::new(content, size, colour).within(width - 2.0 * MARGIN);
                scene.text(text.starting_at((MARGIN, scene.height + 0.7 * size)));
                scene.height += size + 10.0;
            }
        }
        scene.height += 8.0;
        scene
    }

    pub fn rectangle(&mut self, area: Area, colour: Colour) {
        self.shapes.push(Shape::Rectangle { area, colour });
    }

    /// A thin straight line.
    pub fn rule(&mut self, from: Point, to: Point, colour: Colour) {
        let pen = Pen { colour, width: 1.0, dashed: false };
        self.shapes.push(Shape::Lines { runs: vec![vec![from, to]], pen });
    }

    pub fn dot(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Dots { centres: vec![centre], radius, colour });
    }

    pub fn text(&mut self, text: Text) {
        if !text.content.is_empty() {
            self.shapes.push(Shape::Text(text));
        }
    }
}
