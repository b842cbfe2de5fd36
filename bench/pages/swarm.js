export const SKY = { width: 420, height: 640, color: '#d3eaff' };

/** A round picture of a side in pixels, as a sprite's. */
export function drawStamp(side, color) {
  const stamp = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = stamp.getContext('2d');
  pen.fillStyle = color;
  pen.arc(side / 2, side / 2, side / 2 - 1, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  return stamp;
}

/** Sprites of one size, each with a place and a speed in pixels a frame. */
export const swarmOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    x: (index * 97) % SKY.width,
    y: (index * 61) % SKY.height,
    dx: (index % 5) - 2,
    dy: 1 + (index % 3),
  }));
