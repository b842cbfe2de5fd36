import type { Translations } from '../labels/labels.js';

/** Drop's own strings in the kit's languages. Model-translated. */
export const translations: Translations = {
  ar: {
    title: 'السلة',
    instructions: 'تحرّك باستخدام {steer} أو بالسحب.',
    catchGoods: 'التقط هذه.',
    avoidBombs: 'تجنّب هذه.',
    caught: 'الملتقَط {value}',
    bestStreak: 'أطول سلسلة {value}',
  },
  de: {
    title: 'Fangkorb',
    instructions: 'Lenke mit {steer} oder ziehe.',
    catchGoods: 'Fangen.',
    avoidBombs: 'Ausweichen.',
    caught: 'Gefangen {value}',
    bestStreak: 'Beste Serie {value}',
  },
  es: {
    title: 'La cesta',
    instructions: 'Muévete con {steer} o arrastra.',
    catchGoods: 'Atrapa esto.',
    avoidBombs: 'Evita esto.',
    caught: 'Atrapados {value}',
    bestStreak: 'Mejor racha {value}',
  },
  fr: {
    title: 'Le panier',
    instructions: 'Bougez avec {steer}, ou glissez.',
    catchGoods: 'À attraper.',
    avoidBombs: 'À éviter.',
    caught: 'Attrapés {value}',
    bestStreak: 'Meilleure série {value}',
  },
  ja: {
    title: 'キャッチ',
    instructions: '{steer} かドラッグで移動します。',
    catchGoods: 'キャッチしよう。',
    avoidBombs: 'よけよう。',
    caught: 'キャッチ {value}',
    bestStreak: '最高連続 {value}',
  },
  pt: {
    title: 'A cesta',
    instructions: 'Mova com {steer} ou arraste.',
    catchGoods: 'Pegue isto.',
    avoidBombs: 'Evite isto.',
    caught: 'Pegos {value}',
    bestStreak: 'Melhor sequência {value}',
  },
  'zh-Hans': {
    title: '接接乐',
    instructions: '用{steer} 或拖动来移动。',
    catchGoods: '接住它们。',
    avoidBombs: '躲开它们。',
    caught: '接住：{value}',
    bestStreak: '最高连击：{value}',
  },
  'zh-Hant': {
    title: '接接樂',
    instructions: '用{steer} 或拖曳來移動。',
    catchGoods: '接住它們。',
    avoidBombs: '躲開它們。',
    caught: '接住：{value}',
    bestStreak: '最高連擊：{value}',
  },
};
