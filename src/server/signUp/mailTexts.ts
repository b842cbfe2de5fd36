/** The kit's own words for its two mails, in each language. All but the English are model-translated. */
export const MAIL_TEXTS = {
  code: {
    subject: {
      en: '{code} is your code to play',
      ar: '{code} هو رمزك للّعب',
      de: '{code} ist dein Code zum Spielen',
      es: '{code} es tu código para jugar',
      fr: '{code} est votre code pour jouer',
      ja: 'プレイ用のコードは {code} です',
      pt: '{code} é o seu código para jogar',
      zh: '你的游戏验证码是 {code}',
      'zh-Hant': '你的遊戲驗證碼是 {code}',
    },
    text: {
      en: 'Type this code into the game to confirm your address:\n\n{code}\n\nIt works for a quarter of an hour. Give it to nobody. If you did not ask for it, you can ignore this mail.',
      ar: 'أدخل هذا الرمز في اللعبة لتأكيد عنوانك:\n\n{code}\n\nالرمز صالح لمدة ربع ساعة. لا تعطه لأحد. إذا لم تطلبه، فيمكنك تجاهل هذه الرسالة.',
      de: 'Gib diesen Code im Spiel ein, um deine Adresse zu bestätigen:\n\n{code}\n\nEr gilt eine Viertelstunde. Gib ihn nicht weiter. Wenn du ihn nicht angefordert hast, kannst du diese E-Mail ignorieren.',
      es: 'Escribe este código en el juego para confirmar tu dirección:\n\n{code}\n\nEs válido durante un cuarto de hora. No se lo des a nadie. Si no lo has pedido, puedes ignorar este correo.',
      fr: 'Saisissez ce code dans le jeu pour confirmer votre adresse :\n\n{code}\n\nIl est valable un quart d’heure. Ne le donnez à personne. Si vous ne l’avez pas demandé, ignorez ce message.',
      ja: 'メールアドレスを確認するため、このコードをゲームに入力してください。\n\n{code}\n\n有効期限は15分です。他の人には教えないでください。心当たりがない場合は、このメールを無視してください。',
      pt: 'Digite este código no jogo para confirmar o seu endereço:\n\n{code}\n\nEle vale por quinze minutos. Não o passe a ninguém. Se você não o pediu, pode ignorar este e-mail.',
      zh: '请在游戏中输入此验证码，以确认你的邮箱：\n\n{code}\n\n验证码十五分钟内有效，请勿告诉他人。如果这不是你本人的操作，请忽略此邮件。',
      'zh-Hant':
        '請在遊戲中輸入此驗證碼，以確認你的電子郵件地址：\n\n{code}\n\n驗證碼十五分鐘內有效，請勿告訴他人。如果這不是你本人的操作，請忽略此郵件。',
    },
  },
  reward: {
    subject: {
      en: 'You have won: {reward}',
      ar: 'لقد ربحت: {reward}',
      de: 'Du hast gewonnen: {reward}',
      es: 'Has ganado: {reward}',
      fr: 'Vous avez gagné : {reward}',
      ja: '獲得しました：{reward}',
      pt: 'Você ganhou: {reward}',
      zh: '你赢得了：{reward}',
      'zh-Hant': '你贏得了：{reward}',
    },
    text: {
      en: 'Well played! You have won: {reward}\n\nThis is your code:\n\n{code}',
      ar: 'أحسنت! لقد ربحت: {reward}\n\nهذا هو رمزك:\n\n{code}',
      de: 'Gut gespielt! Du hast gewonnen: {reward}\n\nDas ist dein Code:\n\n{code}',
      es: '¡Bien jugado! Has ganado: {reward}\n\nEste es tu código:\n\n{code}',
      fr: 'Bien joué ! Vous avez gagné : {reward}\n\nVoici votre code :\n\n{code}',
      ja: 'おめでとうございます！獲得しました：{reward}\n\nコードはこちらです。\n\n{code}',
      pt: 'Boa jogada! Você ganhou: {reward}\n\nEste é o seu código:\n\n{code}',
      zh: '玩得好！你赢得了：{reward}\n\n这是你的兑换码：\n\n{code}',
      'zh-Hant': '玩得好！你贏得了：{reward}\n\n這是你的兌換碼：\n\n{code}',
    },
  },
};

/** What a mail calls a reward without a label. */
export const A_REWARD = {
  en: 'a reward',
  ar: 'مكافأة',
  de: 'eine Belohnung',
  es: 'un premio',
  fr: 'une récompense',
  ja: '特典',
  pt: 'um prêmio',
  zh: '一份奖励',
  'zh-Hant': '一份獎勵',
};
