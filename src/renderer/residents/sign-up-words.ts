const ENGLISH = {
  welcome:
    'Keep bees, farm organically, or need to avoid spray? Ask us to keep clear, or to tell you first.',
  closed: 'We are not taking sign-ups online. Please call the district.',
  kind: 'What is there?',
  kinds: {
    apiary: 'Beehives',
    organicFarm: 'An organic farm',
    sensitiveResident: 'Someone sensitive to spray',
    school: 'A school or day care',
    habitat: 'Wildlife habitat',
  },
  asks: 'What should we do?',
  doNotSpray: 'Do not spray here',
  notify: 'Tell me before spraying nearby',
  pinHint: 'Tap the map where the hives, field or home are.',
  emailHint: 'Notices come here. Without it, we phone you.',
  send: 'Sign up',
  thanks: 'Thank you. We have your sign-up.',
  next: 'It takes effect once our staff have confirmed it. If spraying is planned soon, please call us too.',
  faults: {
    kind: 'Please choose one',
    asks: 'Please choose at least one',
    contactName: 'Please enter your name',
    reach: 'Please enter a phone number or an e-mail address',
    unplaced: 'We could not find this address. Please place a pin on the map.',
  },
};

const SPANISH: typeof ENGLISH = {
  welcome:
    '¿Tiene abejas o un cultivo orgánico, o debe evitar la fumigación? Pídanos no fumigar, o avisarle antes.',
  closed: 'No estamos recibiendo inscripciones en línea. Por favor llame al distrito.',
  kind: '¿Qué hay en el lugar?',
  kinds: {
    apiary: 'Colmenas',
    organicFarm: 'Una granja orgánica',
    sensitiveResident: 'Una persona sensible a la fumigación',
    school: 'Una escuela o guardería',
    habitat: 'Hábitat silvestre',
  },
  asks: '¿Qué debemos hacer?',
  doNotSpray: 'No fumigar aquí',
  notify: 'Avisarme antes de fumigar cerca',
  pinHint: 'Toque el mapa donde están las colmenas, el campo o la casa.',
  emailHint: 'Aquí llegan los avisos. Sin correo, le llamamos.',
  send: 'Inscribirme',
  thanks: 'Gracias. Recibimos su inscripción.',
  next: 'Entrará en vigor cuando nuestro personal la confirme. Si hay una fumigación próxima, llámenos también.',
  faults: {
    kind: 'Por favor elija una opción',
    asks: 'Por favor elija al menos una opción',
    contactName: 'Por favor escriba su nombre',
    reach: 'Por favor escriba un teléfono o un correo electrónico',
    unplaced: 'No encontramos esta dirección. Por favor marque el lugar en el mapa.',
  },
};

export const SIGN_UP_WORDS = { en: ENGLISH, es: SPANISH };
